import { type BookmarkList, OTHER_SCHEME } from "../../catalogue/formats/bookmark-list.ts";
import { isDirectoryPath } from "../../catalogue/formats/column-roles.ts";
import { joinFolders } from "../../catalogue/formats/folder-cell.ts";
import { InputError } from "../../catalogue/formats/input.ts";
import { bookmarkOf } from "../../catalogue/formats/read-bookmarks.ts";
import {
  type Column,
  type Entry,
  entryOf,
  type Row,
  type Table,
} from "../../catalogue/formats/table-model.ts";
import { withYearFirst } from "../../catalogue/formats/time.ts";
import type { Bookmark, BookmarkItem } from "../../catalogue/links/bookmark.ts";
import { STOCK_FOLDER } from "../../catalogue/own-folders/stock-folders.ts";
import type { CheckedSubject } from "../../core/classify/subject.ts";
import { quoted } from "../../core/text/quoted.ts";
import { nameOfInput } from "../files/input.ts";
import { failure, type Item } from "./item.ts";

/** Whether days come before months is told from the dates of this many rows, or of as many as have so many characters. */
const WINDOW = { rows: 5000, characters: 5_000_000 };

type Remark = (remark: string) => void;

/** An item for each bookmark, folder and separator, in the file's order. */
export function* bookmarkItems(list: BookmarkList, file: string, remark: Remark): Iterable<Item> {
  const name = nameOfInput(file);
  for (const { line, message } of list.remarks) remark(`Line ${line}: ${message}.`);
  const placeOf = ({ origin }: BookmarkItem): number => origin?.order[1] ?? Number.MAX_SAFE_INTEGER;
  for (const each of [...list.bookmarks, ...list.extras].sort((a, b) => placeOf(a) - placeOf(b))) {
    const id = "url" in each ? each.url : each.title;
    const item = { id, name: id, file, cells: "url" in each ? cellsOf(each) : [] };
    yield "kind" in each ? { ...item, extra: each } : { ...item, bookmark: each, subject: subjectOf(each) };
  }
  for (const { line, message } of list.problems) yield failure(file, `${name}: Line ${line}: ${message}.`);
}

function cellsOf({ url, title, description = "", folders, tags, addedAt }: Bookmark): Item["cells"] {
  const added = addedAt === undefined ? "" : new Date(addedAt).toISOString();
  return Object.entries({
    url,
    title,
    description,
    folders: joinFolders(folders),
    tags: tags.join(", "),
    added,
  });
}

/** A bookmark's tags and folders describe it as its note does. */
function subjectOf({ url, title, description, tags, folders }: Bookmark): CheckedSubject {
  const telling = folders.filter((name) => !STOCK_FOLDER.test(name));
  const lines = [description, tags.join(", "), ...telling.toReversed()].filter(Boolean);
  // A page without a title is bookmarked under its address, whose words are read anyway.
  return withoutBlanks({ url, title: title === url ? "" : title, description: lines.join("\n") });
}

function withoutBlanks(subject: CheckedSubject): CheckedSubject {
  return Object.fromEntries(Object.entries(subject).filter(([, value]) => value));
}

/** An item for each row, as the rows are read. */
export async function* tableItems(
  { columns, rows }: Table<Row[] | AsyncIterable<Row>>,
  file: string,
  remark: Remark,
): AsyncIterable<Item> {
  for (const [place, { heading, role, isGuessed }] of columns.entries()) {
    // The results of an earlier run are no evidence.
    if (heading.startsWith("clew_")) columns[place] = { heading, role: "other" };
    else if (isGuessed) remark(`Column ${heading ? quoted(heading) : place + 1} is read as "${role}".`);
  }
  let isEmpty = true;
  for await (const entry of entriesIn(columns, rows)) {
    isEmpty = false;
    yield itemOf(entry, columns, file, (message) => remark(`Line ${entry.line}: ${message}.`));
  }
  if (isEmpty) throw new InputError("There is no web address or text in it.");
}

async function* entriesIn(columns: Column[], rows: Row[] | AsyncIterable<Row>): AsyncIterable<Entry> {
  let window: Entry[] = [];
  let characters = 0;
  let earlier: string[] = [];
  function dated(): Entry[] {
    const dates = window.map(({ date }) => date);
    const clear = withYearFirst([...dates, ...earlier]);
    const entries = window.map((entry, place) => ({ ...entry, date: clear[place] }));
    [window, characters, earlier] = [[], 0, dates];
    return entries;
  }
  try {
    for await (const row of rows) {
      const entry = entryOf(columns, row, { mayBeText: true });
      if (!entry.date && window.length === 0) yield entry;
      else {
        for (const cell of row.cells) characters += cell.length;
        if (window.push(entry) === WINDOW.rows || characters > WINDOW.characters) yield* dated();
      }
    }
  } finally {
    // The rows before a failure count too.
    yield* dated();
  }
}

function itemOf(entry: Entry, columns: Column[], file: string, remark: Remark): Item {
  const { line, url, title, text, html, problem, json, gap } = entry;
  const length = Math.max(columns.length, entry.cells.length);
  const cells = Array.from({ length }, (_, place): [string, string] => [
    headingOf(columns, place),
    entry.cells[place] ?? "",
  ]);
  const ownId = cells.find(([heading]) => /^id$/i.test(heading.trim()))?.[1];
  const id = json ? (json.id ?? (url || null)) : url || ownId || null;
  const item = { id, name: url || ownId || title || `Line ${line}`, file, cells, gap };

  const bookmark = bookmarkOf(entry);
  if (entry.date && bookmark.addedAt === undefined) {
    remark(`the date ${quoted(entry.date)} is unclear; write it as 2024-12-31`);
  }
  if (problem && OTHER_SCHEME.test(url) && /:\S/.test(url)) {
    remark(`${quoted(url)} is not a web address, so it has no category`);
    return { ...item, extra: { kind: "bookmark", ...bookmark } };
  }
  if (problem) {
    return { ...item, id: json ? id : file, error: `${nameOfInput(file)}: Line ${line}: ${problem}.` };
  }
  // A directory's path under a heading is to be judged, so its words must not vouch for it. Any other category is a folder.
  const isNamed = columns.some(({ heading, role }) => heading && role === "category");
  const category = isNamed && (json || isDirectoryPath(entry.category)) ? entry.category : "";
  const judged = category && !entry.folder ? { ...bookmark, folders: [] } : bookmark;
  const subject = { ...subjectOf(judged), ...withoutBlanks({ text, html, category }) };
  return { ...item, subject, ...(url && { bookmark }) };
}

/** A header's own headings stay, even blank ones. Other columns are named by their role or their place. */
function headingOf(columns: Column[], place: number): string {
  const column = columns.at(place);
  if (column && (column.heading || columns.some(({ heading }) => heading))) return column.heading;
  return column && column.role !== "other" ? column.role : `column ${place + 1}`;
}
