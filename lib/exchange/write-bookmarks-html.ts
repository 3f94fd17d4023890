import type { Bookmark } from "../catalogue/link.ts";
import { openableUrl } from "../catalogue/openable-url.ts";

const HEAD = `<!DOCTYPE NETSCAPE-Bookmark-file-1>
<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=UTF-8">
<TITLE>Bookmarks</TITLE>
<H1>Bookmarks</H1>
`;

/** The few that every browser's importer knows. */
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

interface Folder {
  bookmarks: Bookmark[];
  children: Map<string, Folder>;
}

/** A file that browsers import, in pieces. Folders come in the order of their first bookmark. */
export function* bookmarksHtml(bookmarks: Iterable<Bookmark>): Generator<string> {
  const top: Folder = { bookmarks: [], children: new Map() };
  for (const bookmark of bookmarks) bookmark.folders.reduce(childOf, top).bookmarks.push(bookmark);
  yield HEAD;
  yield* folderHtml(top, "");
}

function childOf({ children }: Folder, name: string): Folder {
  const child = children.get(name) ?? { bookmarks: [], children: new Map() };
  children.set(name, child);
  return child;
}

function* folderHtml({ bookmarks, children }: Folder, outer: string): Generator<string> {
  const indent = `${outer}    `;
  yield `${outer}<DL><p>\n`;
  for (const [name, child] of children) {
    yield `${indent}<DT><H3>${asText(name)}</H3>\n`;
    yield* folderHtml(child, indent);
  }
  for (const { url, title, description, tags, addedAt } of bookmarks) {
    const date = addedAt === undefined ? "" : ` ADD_DATE="${Math.floor(addedAt / 1000)}"`;
    const tagList = tags.length > 0 ? ` TAGS="${asText(tags.join(","))}"` : "";
    yield `${indent}<DT><A HREF="${asText(openableUrl(url))}"${date}${tagList}>${asText(title)}</A>\n`;
    if (description) yield `${indent}<DD>${asText(description)}\n`;
  }
  yield `${outer}</DL><p>\n`;
}

/** On one line, since Chromium's importer reads a bookmark a line. */
function asText(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character]).replace(/[\r\n]+/g, " ");
}
