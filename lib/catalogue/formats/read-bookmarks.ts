import * as v from "valibot";
import { decodeHtml } from "../../core/pageparse/decode-html.ts";
import { quoted } from "../../core/text/quoted.ts";
import type { Bookmark } from "../links/bookmark.ts";
import { type BookmarkList, ListBuilder, OTHER_SCHEME, splitTags } from "./bookmark-list.ts";
import { splitFolders } from "./folder-cell.ts";
import { decodeText, InputError, isBookmarksHtml } from "./input.ts";
import { readBookmarksHtml } from "./read-bookmarks-html.ts";
import { readTable } from "./read-table.ts";
import { entriesOf, type Fields, type Table } from "./table-model.ts";
import { parseTime, withYearFirst } from "./time.ts";

const JsonTagsSchema = v.pipe(v.string(), v.parseJson(), v.array(v.string()));

/** The text of a file of links. Bookmarks HTML may say its own encoding; if that does not fit, no letter is dropped. */
export function decodeList(bytes: Uint8Array): string {
  const html = isBookmarksHtml(decodeHtml(bytes.subarray(0, 4000))) && decodeHtml(bytes);
  return html && !html.includes("\ufffd") ? html : decodeText(bytes);
}

/** Reads bookmarks HTML, a table or a list of URLs, whichever the text is. */
export function readBookmarks(text: string, savedAt = 0): BookmarkList {
  return withSomeLink(
    isBookmarksHtml(text) ? readBookmarksHtml(text, savedAt) : bookmarksOfTable(readTable(text), savedAt),
  );
}

export function withSomeLink(list: BookmarkList): BookmarkList {
  if (list.bookmarks.length + list.extras.length > 0) return list;
  const [first] = list.problems;
  throw new InputError(
    `There is no web address in it.${first ? ` Line ${first.line}: ${first.message}.` : ""}`,
  );
}

export function bookmarksOfTable(table: Table, savedAt = 0): BookmarkList {
  const builder = new ListBuilder(savedAt);
  const { problems, remarks } = builder.list;
  const entries = entriesOf(table);
  const dates = withYearFirst(entries.map(({ date }) => date));
  for (const [place, entry] of entries.entries()) {
    const { line, url, problem } = entry;
    const isOtherScheme = OTHER_SCHEME.test(url) && /^[^:]{2,}:\S/.test(url);
    if (problem && !isOtherScheme) {
      problems.push({ line, message: problem });
      continue;
    }
    const bookmark = bookmarkOf({ ...entry, date: dates[place] });
    if (entry.date && bookmark.addedAt === undefined) {
      remarks.push({ line, message: `the date ${quoted(entry.date)} is unclear; write it as 2024-12-31` });
    }
    builder.add(problem ? { kind: "bookmark", ...bookmark } : bookmark, line);
  }
  return builder.list;
}

export function bookmarkOf({ url, title, folder, category, tags, date, ...texts }: Fields): Bookmark {
  const description = [...new Set([texts.description, texts.note])].filter(Boolean).join("\n");
  const addedAt = date ? parseTime(date) : undefined;
  return {
    ...{ url, title, folders: splitFolders(folder || category), tags: tagsOfCell(tags) },
    ...(description && { description }),
    ...(addedAt !== undefined && { addedAt }),
  };
}

/** Some services write a row's tags as JSON. */
function tagsOfCell(cell: string): string[] {
  const json = cell.startsWith("[") ? v.safeParse(JsonTagsSchema, cell) : undefined;
  return json?.success ? json.output : splitTags(cell, /[,;|]/);
}
