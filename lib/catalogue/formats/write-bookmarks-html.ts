import { withoutControls } from "../../core/text/controls.ts";
import type { BookmarkItem } from "../links/bookmark.ts";
import { openableUrl } from "../links/openable-url.ts";
import { keptAttributes } from "./bookmark-attributes.ts";

const HEAD = `<!DOCTYPE NETSCAPE-Bookmark-file-1>
<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=UTF-8">
<TITLE>Bookmarks</TITLE>
<H1>Bookmarks</H1>
`;

/** The few that every browser's importer knows. */
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

class BookmarkFolder {
  readonly contents: (BookmarkFolder | BookmarkItem)[] = [];
  readonly #children = new Map<string, BookmarkFolder>();
  heading: BookmarkItem;

  constructor(title: string) {
    this.heading = { kind: "folder", title, folders: [], tags: [] };
  }

  childNamed(title: string, copy = 0): BookmarkFolder {
    const key = `${copy} ${title}`;
    const child = this.#children.get(key) ?? new BookmarkFolder(title);
    if (!this.#children.has(key)) this.contents.push(child);
    this.#children.set(key, child);
    return child;
  }
}

/** A file that browsers import, in pieces. Items keep their order, and a folder stands where it is first named. */
export function* bookmarksHtml(items: Iterable<BookmarkItem>): Generator<string> {
  const top = new BookmarkFolder("");
  for (const item of items) {
    const copies = item.origin?.copies ?? [];
    const parent = item.folders.reduce((folder, name, depth) => folder.childNamed(name, copies[depth]), top);
    if ("kind" in item && item.kind === "folder") parent.childNamed(item.title, copies.at(-1)).heading = item;
    else parent.contents.push(item);
  }
  yield HEAD;
  yield* folderHtml(top, "");
}

function* folderHtml({ contents }: BookmarkFolder, outer: string): Generator<string> {
  const indent = `${outer}    `;
  yield `${outer}<DL><p>\n`;
  for (const each of contents) {
    const item = each instanceof BookmarkFolder ? each.heading : each;
    yield `${indent}${itemHtml(item)}\n`;
    if (item.description) yield `${indent}<DD>${asText(item.description)}\n`;
    if (each instanceof BookmarkFolder) yield* folderHtml(each, indent);
  }
  yield `${outer}</DL><p>\n`;
}

function itemHtml(item: BookmarkItem): string {
  const [attributes, title] = [attributesHtml(item), asLine(item.title)];
  if (!("url" in item)) return item.kind === "folder" ? `<DT><H3${attributes}>${title}</H3>` : "<HR>";
  const url = "kind" in item ? item.url : openableUrl(item.url);
  return `<DT><A HREF="${asLine(url)}"${attributes}>${title}</A>`;
}

function attributesHtml({ addedAt, tags, origin }: BookmarkItem): string {
  return [
    ...(addedAt === undefined ? [] : [["add_date", String(Math.floor(addedAt / 1000))]]),
    ...keptAttributes(origin?.attributes),
    ...(tags.length > 0 ? [["tags", tags.join(",")]] : []),
  ]
    .map(([name, value]) => ` ${name.toUpperCase()}="${asLine(value)}"`)
    .join("");
}

function asText(text: string): string {
  return withoutControls(text).replace(/[&<>"]/g, (character) => ENTITIES[character]);
}

/** Chromium's importer reads a bookmark from one line. */
function asLine(text: string): string {
  return asText(text).replace(/[\r\n]+/g, " ");
}
