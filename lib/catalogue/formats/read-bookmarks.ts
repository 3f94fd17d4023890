import * as v from "valibot";
import { quoted } from "../../core/text/quoted.ts";
import type { Bookmark } from "../links/bookmark.ts";
import { type BookmarkList, ListBuilder, OTHER_SCHEME, splitTags } from "./bookmark-list.ts";
import { splitFolders } from "./folder-cell.ts";
import { InputError } from "./input.ts";
import { entriesOf, type Fields, type Table } from "./table-model.ts";
import { parseTime, withYearFirst } from "./time.ts";

const JsonTagsSchema = v.pipe(v.string(), v.parseJson(), v.array(v.string()));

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
