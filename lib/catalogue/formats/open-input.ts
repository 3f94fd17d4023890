import { decodeHtml } from "../../core/pageparse/decode-html.ts";
import type { BookmarkList } from "./bookmark-list.ts";
import type { Catalogue } from "./catalogue-json.ts";
import {
  checkRowCount,
  isBookmarksHtml,
  isMarkdown,
  isMarkup,
  isMhtml,
  refuseOtherKinds,
  rootOf,
} from "./input.ts";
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
  /** The name of the sheet to read, if it is a workbook. */
  sheet?: string;
}

/** A file's kind shows within so many bytes. */
const START_BYTES = 16_000;
const LIST_ROOTS = ["opml", "xbel", "urlset", "sitemapindex"];
const FEED_ROOTS = ["rss", "feed", "rdf"];
const PAGE_NAME = /\.[sx]?html?$/i;

/** Tells a file's kind and loads only its reader. Tables and JSON Lines are read as their rows are asked for. */
export async function openInput(
  stream: AsyncIterable<Uint8Array>,
  options: InputOptions = {},
): Promise<Input> {
  const name = options.name?.replace(/\.(?:gz|zst)$/i, "") ?? "";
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
  const root = rootOf(start);
  if (LIST_ROOTS.includes(root)) {
    const xml = await markupOf(await whole(), options);
    return (await import("./read-xml-list.ts")).readXmlList(xml, options.savedAt);
  }
  if (isBookmarksHtml(start)) {
    const html = await markupOf(await whole(), options);
    const { readBookmarksHtml } = await import("./read-bookmarks-html.ts");
    return { kind: "bookmarks", list: readBookmarksHtml(html, options.savedAt) };
  }
  // Markdown often begins with a logo in HTML.
  if (PAGE_NAME.test(name) || (isMarkup(start) && !isMarkdown(start, name))) {
    const html = decodeHtml(await whole(), options.encoding);
    // A feed has its words in CDATA, which HTML takes for a comment.
    return { kind: "page", html: FEED_ROOTS.includes(root) ? html.replace(/<!\[CDATA\[|\]\]>/g, "") : html };
  }
  return (await import("./open-text.ts")).openText(textOf(chunks, options), { ...options, name });
}

/** Old programs declare no encoding, and an editor may have saved the file in another. */
async function markupOf(bytes: Uint8Array, options: TextOptions): Promise<string> {
  const declared = decodeHtml(bytes, options.encoding);
  return declared.includes("\ufffd") ? (await gather(textOf(chain([bytes]), options))).join("") : declared;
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
