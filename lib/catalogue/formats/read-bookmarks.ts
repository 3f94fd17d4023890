import * as v from "valibot";
import { decodeHtml } from "../../core/pageparse/decode-html.ts";
import { quoted } from "../../core/text/quoted.ts";
import type { Bookmark } from "../links/bookmark.ts";
import { type BookmarkList, ListBuilder, splitTags } from "./bookmark-list.ts";
import { splitFolders } from "./folder-cell.ts";
import { decodeText, InputError, isMarkup } from "./input.ts";
import { isBookmarksHtml, readBookmarksHtml } from "./read-bookmarks-html.ts";
import { readTable } from "./table.ts";
import { isAddress } from "./table-layout.ts";
import { parseTime, withYearFirst } from "./time.ts";

const JsonTagsSchema = v.pipe(v.string(), v.parseJson(), v.array(v.string()));

/** The text of a file of links. Bookmarks HTML may say its own encoding; if that does not fit, no letter is dropped. */
export function decodeList(bytes: Uint8Array): string {
  const html = isBookmarksHtml(decodeHtml(bytes.subarray(0, 4000))) && decodeHtml(bytes);
  return html && !html.includes("\ufffd") ? html : decodeText(bytes);
}

/** Reads a browser's bookmarks HTML, a table or a list of URLs, whichever the text is. */
export function readBookmarks(text: string, savedAt = 0): BookmarkList {
  const builder = new ListBuilder(savedAt);
  if (isBookmarksHtml(text)) readBookmarksHtml(text, builder);
  else if (!isMarkup(text)) readBookmarksTable(text, builder);
  else
    throw new InputError("This HTML is not a bookmarks file. Export one from a browser's bookmark manager.");
  const { list } = builder;
  if (list.bookmarks.length + list.extras.length > 0) return list;
  const [first] = list.problems;
  throw new InputError(
    `There is no web address in it.${first ? ` Line ${first.line}: ${first.message}.` : ""}`,
  );
}

function readBookmarksTable(text: string, builder: ListBuilder): void {
  const { rows, problems } = readTable(text, { keepsOtherSchemes: true });
  builder.list.problems = problems;
  const dates = withYearFirst(rows.map(({ added }) => added));
  for (const [place, { line, url, title, ...row }] of rows.entries()) {
    const folders = splitFolders(row.folders || row.category);
    const bookmark: Bookmark = { url, title, folders, tags: tagsOfCell(row.tags) };
    const description = [...new Set([row.description, row.note])].filter(Boolean).join("\n");
    if (description) bookmark.description = description;
    const addedAt = parseTime(dates[place]);
    if (addedAt !== undefined) bookmark.addedAt = addedAt;
    else if (row.added) {
      const message = `the date ${quoted(row.added)} is unclear; write it as 2024-12-31`;
      builder.list.remarks.push({ line, message });
    }
    builder.add(isAddress(url) ? bookmark : { kind: "bookmark", ...bookmark }, line);
  }
}

/** Some services write a row's tags as JSON. */
function tagsOfCell(cell: string): string[] {
  const json = cell.startsWith("[") ? v.safeParse(JsonTagsSchema, cell) : undefined;
  return json?.success ? json.output : splitTags(cell, /[,;|]/);
}
