import { decodeHtml } from "../../core/pageparse/decode-html.ts";
import type { BookmarkList } from "./bookmark-list.ts";
import type { Catalogue } from "./catalogue-json.ts";
import { checkByteCount, checkRowCount, isJson, isMarkup, isMhtml, refuseOtherKinds } from "./input.ts";
import { isBookmarksHtml, readBookmarksHtml } from "./read-bookmarks-html.ts";
import { isJsonLines, jsonLinesReader, readJson } from "./read-json.ts";
import { readTable, SAMPLED_CHARACTERS, type TableReader, tableReader, widened } from "./read-table.ts";
import { entryOf, type Row, type Table } from "./table-model.ts";
import { joinBytes, peek, type TextOptions, textOf } from "./text-stream.ts";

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
/** The columns of a typed list and of JSON Lines are those that so many rows bring. */
const ROWS_AHEAD = 20;
const PAGE_NAME = /\.[sx]?html?(?:\.gz)?$/i;
const TABLE_NAME = /\.[ct]sv(?:\.gz)?$/i;
const MARKDOWN_NAME = /\.(?:md|markdown)(?:\.gz)?$/i;
/** In prose, fewer lines than this have an address of their own. */
const LEAST_LINK_SHARE = 1 / 3;

/** Tells a file's kind and opens it. Tables and JSON Lines are read as their rows are asked for. */
export async function openInput(
  stream: AsyncIterable<Uint8Array>,
  options: InputOptions = {},
): Promise<Input> {
  const { first, all: chunks } = await peek(stream, START_BYTES);
  const start = decodeHtml(joinBytes(first).subarray(0, START_BYTES), options.encoding);
  if (/^WARC\/\d/.test(start)) return { kind: "warc", chunks };
  if (start.startsWith("PK\x03\x04")) {
    const { readXlsx } = await import("./read-xlsx.ts");
    return { kind: "table", table: await readXlsx(joinBytes(await gather(chunks)), options) };
  }
  if (isMhtml(start)) return (await import("./read-mhtml.ts")).readMhtml(joinBytes(await gather(chunks)));
  refuseOtherKinds(start);
  if (isBookmarksHtml(start)) {
    const html = decodeHtml(joinBytes(await gather(chunks)), options.encoding);
    return { kind: "bookmarks", list: readBookmarksHtml(html, options.savedAt) };
  }
  if (isMarkup(start) || PAGE_NAME.test(options.name ?? "")) {
    return { kind: "page", html: decodeHtml(joinBytes(await gather(chunks)), options.encoding) };
  }
  return openText(textOf(chunks, options), options);
}

async function openText(stream: AsyncIterable<string>, options: InputOptions): Promise<Input> {
  const { name = "", asEntries, savedAt } = options;
  const { first, all: texts } = await peek(stream, SAMPLED_CHARACTERS);
  const start = first.join("");
  const whole = async (): Promise<string> => (await gather(texts)).join("");
  if (isJsonLines(start, name)) return streamed(jsonLinesReader(), texts);
  if (isJson(start)) return readJson(await whole(), savedAt);

  const reader = tableReader(start);
  if (MARKDOWN_NAME.test(name) || (!TABLE_NAME.test(name) && isMarkdown(start))) {
    const text = await whole();
    const table = (await import("./read-markdown.ts")).readMarkdown(text);
    return table.rows.length > 0 ? { kind: "table", table } : { kind: "text", text };
  }
  if (asEntries) return { kind: "table", table: readTable(await whole(), options) };
  if (!reader.hasHeader && !TABLE_NAME.test(name) && isProse(start))
    return { kind: "text", text: await whole() };
  return streamed(reader, texts);
}

/** It has Markdown's links, and no line that starts with an address or has cells, as a plain list would. */
function isMarkdown(start: string): boolean {
  const hasLinks = /\]\(<?https?:|^\[[^\]\n]+\]: +https?:/m.test(start);
  const hasHeadings = /^#{1,6} /m.test(start) && /^ *(?:[-*+]|\d+\.) |^\|/m.test(start);
  return (
    hasLinks && (hasHeadings || !/^(?:[^\s[]*[,;\t])?"?(?:https?:|[\w-]+\.[\w./-]+(?:$|[,;\t]))/m.test(start))
  );
}

function isProse(start: string): boolean {
  const { columns, rows } = readTable(start.slice(0, SAMPLED_CHARACTERS));
  return rows.filter((row) => !entryOf(columns, row).problem).length < LEAST_LINK_SHARE * rows.length;
}

/** Reads ahead to the first rows, so that their columns are known. */
async function streamed(reader: TableReader, texts: AsyncIterable<string>): Promise<Input> {
  async function* batches(): AsyncIterable<Row[]> {
    for await (const text of texts) yield reader.push(text, false);
    yield reader.push("", true);
  }
  const { all } = await peek(batches(), ROWS_AHEAD);
  async function* rows(): AsyncIterable<Row> {
    for await (const batch of all) yield* batch;
  }
  return { kind: "table", table: { columns: reader.columns, rows: rows() } };
}

export async function wholeTable({
  columns,
  rows: stream,
}: Table<Row[] | AsyncIterable<Row>>): Promise<Table> {
  const rows: Row[] = [];
  for await (const row of stream) checkRowCount(rows.push(row));
  return widened({ columns, rows });
}

async function gather<Piece extends { length: number }>(stream: AsyncIterable<Piece>): Promise<Piece[]> {
  const pieces: Piece[] = [];
  let size = 0;
  for await (const piece of stream) {
    size += piece.length;
    checkByteCount(size);
    pieces.push(piece);
  }
  return pieces;
}
