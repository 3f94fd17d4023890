import * as v from "valibot";
import { type BookmarkItem, BookmarkSchema } from "../links/bookmark.ts";
import type { BookmarkList } from "./bookmark-list.ts";
import { joinFolders } from "./folder-cell.ts";
import { InputError } from "./input.ts";
import { type Content, type InputOptions, openInput, wholeTable } from "./open-input.ts";
import { bookmarksOfTable, withSomeLink } from "./read-bookmarks.ts";
import { readTable } from "./read-table.ts";
import { columnsNamed, type Table } from "./table-model.ts";
import { chain } from "./text-stream.ts";

export type { Content };

/** In bytes. Read in such pieces, a file with too many rows is refused early. */
const PIECE_BYTES = 1_000_000;
const NOT_A_LIST =
  "This is a web page, and not a bookmarks file. Export one from a browser's bookmark manager.";

/** All that a file or a pasted text holds. */
export async function readInput(given: Uint8Array | string, options: InputOptions = {}): Promise<Content> {
  const isPasted = typeof given === "string";
  const bytes = isPasted ? new TextEncoder().encode(given) : given;
  const pieces = Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) }, (_, place) =>
    bytes.subarray(place * PIECE_BYTES, (place + 1) * PIECE_BYTES),
  );
  const input = await openInput(chain(pieces), isPasted ? { ...options, encoding: "utf-8" } : options);
  if (input.kind === "warc")
    throw new InputError('This is a WARC file, which only "clew classify" and "clew build" read.');
  if (input.kind === "text")
    return { kind: "table", table: await wholeTable(readTable(input.text, options)) };
  return input.kind === "table" ? { kind: "table", table: await wholeTable(input.table) } : input;
}

/** A row for each link. Where a file has no lines to speak of, `line` counts the links. */
export function tableOf(content: Content): Table {
  if (content.kind === "table") return content.table;
  const rows = linksIn(content).map(({ url, title, description = "", folders, tags, addedAt }, place) => {
    const date = addedAt === undefined ? "" : new Date(addedAt).toISOString();
    return { line: place + 1, cells: [url, title, description, joinFolders(folders), tags.join(", "), date] };
  });
  return { columns: columnsNamed("url", "title", "description", "folder", "tags", "date"), rows };
}

/** The links as bookmarks, of which there is at least one. */
export function bookmarksOf(content: Content, savedAt = 0): BookmarkList {
  if (content.kind === "page") throw new InputError(NOT_A_LIST);
  if (content.kind === "table") return withSomeLink(bookmarksOfTable(content.table, savedAt));
  if (content.kind === "bookmarks") return withSomeLink(content.list);
  const { links, extras } = content.catalogue;
  const bookmarks = links.flatMap(({ url, title, bookmarks: own }) =>
    own.length > 0 ? own.map((each) => v.parse(BookmarkSchema, each)) : { url, title, folders: [], tags: [] },
  );
  return withSomeLink({ bookmarks, extras, problems: [], remarks: [] });
}

/** Bookmarklets and the like keep their place among the links. */
function linksIn(content: Content): (BookmarkItem & { url: string })[] {
  const { bookmarks, extras } = bookmarksOf(content);
  const links = [...bookmarks, ...extras.filter((extra) => extra.kind === "bookmark")];
  return content.kind === "catalogue"
    ? links
    : links.sort((a, b) => (a.origin?.order[1] ?? 0) - (b.origin?.order[1] ?? 0));
}
