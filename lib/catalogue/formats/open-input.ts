import { decodeHtml } from "../../core/pageparse/decode-html.ts";
import type { BookmarkList } from "./bookmark-list.ts";
import type { Catalogue } from "./catalogue-json.ts";
import { checkRowCount, isBookmarksHtml, isMarkdown, isMarkup, isMhtml, refuseOtherKinds } from "./input.ts";
import type { Row, Table } from "./table-model.ts";
import { chain, gather, joinBytes, peek, type TextOptions, textOf } from "./text-stream.ts";

/** What a file or a pasted text holds. */
export type Content<Rows = Row[]> =
  | { kind: "table"; table: Table<Rows> }
  | { kind: "bookmarks"; list: BookmarkList }
  | { kind: "catalogue"; catalogue: Catalogue }
  | { kind: "page"; html: string; url?: string };

/** The same while it is being read. Its rows or chunks can be gone through once. */
export type Input =
  | Content<Row[] | AsyncIterable<Row>>
  | { kind: "text"; text: string }
  | { kind: "warc"; chunks: AsyncIterable<Uint8Array> };

export interface InputOptions extends TextOptions {
  /** The file's name, which settles what its content leaves open. */
  name?: string;
  /** When the file was saved, in milliseconds since 1970. */
  savedAt?: number;
  /** It is an editor's list: a description follows each title, and an entry may take several lines. */
  asEntries?: boolean;
}

/** A file's kind shows within so many bytes. */
const START_BYTES = 16_000;
const PAGE_NAME = /\.[sx]?html?(?:\.gz)?$/i;

/** Tells a file's kind and loads only its reader. Tables and JSON Lines are read as their rows are asked for. */
export async function openInput(
  stream: AsyncIterable<Uint8Array>,
  options: InputOptions = {},
): Promise<Input> {
  const { name = "" } = options;
  const { first, all: chunks } = await peek(stream, START_BYTES);
  const start = decodeHtml(joinBytes(first).subarray(0, START_BYTES), options.encoding);
  const whole = async (): Promise<Uint8Array<ArrayBuffer>> => joinBytes(await gather(chunks));
  if (/^WARC\/\d/.test(start)) return { kind: "warc", chunks };
  if (start.startsWith("PK\x03\x04")) {
    const { readXlsx } = await import("./read-xlsx.ts");
    return { kind: "table", table: await readXlsx(await whole(), options) };
  }
  if (isMhtml(start)) return (await import("./read-mhtml.ts")).readMhtml(await whole());
  refuseOtherKinds(start);
  if (isBookmarksHtml(start)) {
    const bytes = await whole();
    const declared = decodeHtml(bytes, options.encoding);
    // Old browsers declare no encoding, and an editor may have saved the file in another.
    const html = declared.includes("\ufffd")
      ? (await gather(textOf(chain([bytes]), options))).join("")
      : declared;
    const { readBookmarksHtml } = await import("./read-bookmarks-html.ts");
    return { kind: "bookmarks", list: readBookmarksHtml(html, options.savedAt) };
  }
  // Markdown often begins with a logo in HTML.
  if (PAGE_NAME.test(name) || (isMarkup(start) && !isMarkdown(start, name))) {
    return { kind: "page", html: decodeHtml(await whole(), options.encoding) };
  }
  return (await import("./open-text.ts")).openText(textOf(chunks, options), options);
}

/** All rows, and a column for every cell, so that none goes unseen. */
export async function wholeTable({
  columns,
  rows: stream,
}: Table<Row[] | AsyncIterable<Row>>): Promise<Table> {
  const rows: Row[] = [];
  for await (const row of stream) checkRowCount(rows.push(row));
  const length = rows.reduce((most, { cells }) => Math.max(most, cells.length), columns.length);
  return {
    columns: Array.from({ length }, (_, place) => columns[place] ?? { heading: "", role: "other" }),
    rows,
  };
}
