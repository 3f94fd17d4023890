import { constants, createBrotliDecompress, createInflateRaw, createUnzip } from "node:zlib";
import { AsyncIterReader, type LimitReader, WARCParser, type WARCRecord } from "warcio";
import { decodeHtml } from "../../core/pageparse/decode-html.ts";
import { isHtml, MOST_PAGE_BYTES, redirectTarget } from "../../core/pageparse/http-response.ts";
import { quoted } from "../../core/text/quoted.ts";
import { escapeBytes } from "../files/bytes.ts";
import { unzstd } from "../files/zstd.ts";

/** What an archive says of one address. A revisit is a `copyOf` the page that was stored earlier, perhaps at the same one. */
export type WarcPage = { url: string } & (
  | { html: string }
  | { redirectsTo: string }
  | { copyOf: string }
  | { problem: string; status?: number }
);

/** Text has no NUL and hardly any other control character, while packed bytes have them throughout. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
const BINARY = /^\x1f|(?:[\0-\x08\x0e-\x1a][^\0-\x08\x0e-\x1a]{0,60}){4}/;
/** So much of a page's start shows whether it is text. */
const START_CHARACTERS = 1000;

/**
 * The pages of a WARC file and the redirects between them, in its order. Pictures, scripts and the crawler's own records
 * are no pages. Only the pages that `isWanted` are unpacked.
 */
export async function* warcPages(
  chunks: AsyncIterable<Uint8Array>,
  name: string,
  isWanted = (_url: string): boolean => true,
): AsyncIterable<WarcPage> {
  for await (const record of new WARCParser(new AsyncIterReader(chunks, null))) {
    const url = record.warcTargetURI ?? "";
    const isFetched =
      /^(?:response|revisit|resource)$/i.test(record.warcType ?? "") && /^(?:https?|ftp):/i.test(url);
    const type = record.httpHeaders ? headerOf(record, "Content-Type") : record.warcContentType;
    const isPage = isFetched && (isHtml(type) || /^application\/http/i.test(type ?? ""));
    const isRead = isPage && isWanted(url);
    const payload = await payloadOf(record, name, isRead);
    const status = Number(record.httpHeaders?.statusCode || 200);
    const redirectsTo = isFetched && redirectTarget(url, status, locationOf(record));
    const isRevisit = status === 304 || (status < 300 && record.warcType?.toLowerCase() === "revisit");
    if (redirectsTo) yield { url, redirectsTo };
    else if (isPage && isRevisit) yield { url, copyOf: record.warcRefersToTargetURI ?? url };
    else if (isRead && status >= 300) yield { url, status, problem: `the server answered ${status}` };
    else if (isRead) yield { url, ...(await pageOf(payload, record, type)) };
  }
}

function headerOf(record: WARCRecord, name: string): string {
  return record.httpHeaders?.headers.get(name) ?? "";
}

/** The parser leaves a header as bytes if its UTF-8 has a character beyond Latin-1. */
function locationOf(record: WARCRecord): string {
  const location = headerOf(record, "Location");
  return record.httpHeaders?.reencodeHeaders?.has("location") ? escapeBytes(location) : location;
}

/** Reads a record to its end, which also keeps the parser from waiting for ever on one that is cut off. */
async function payloadOf(record: WARCRecord, name: string, isWanted: boolean): Promise<Uint8Array[]> {
  const reader = record.reader as LimitReader;
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of reader) {
    if (isWanted && bytes < MOST_PAGE_BYTES) chunks.push(chunk);
    bytes += chunk.length;
  }
  if (reader.limit > 0 || !record.warcHeader("Content-Length")) {
    throw new Error(`Cannot read ${name}: it is cut off or damaged. Download or copy it again.`);
  }
  return chunks;
}

async function pageOf(
  payload: Uint8Array[],
  record: WARCRecord,
  type?: string | null,
): Promise<{ html: string } | { problem: string }> {
  const codings =
    `${headerOf(record, "Content-Encoding")},${headerOf(record, "Transfer-Encoding")}`
      .toLowerCase()
      .match(/[^\s,]+/g) ?? [];
  let bytes = await new AsyncIterReader(
    payload,
    null,
    codings.some((coding) => coding === "chunked"),
  ).readFully();
  for (const coding of codings.toReversed()) {
    // Some crawlers store a page unpacked, and keep the header that says otherwise.
    if (coding === "chunked" || isMarkup(bytes)) continue;
    try {
      bytes = await unpacked(bytes, coding);
    } catch (error) {
      return { problem: `it cannot be unpacked from ${quoted(coding)} (${(error as Error).message})` };
    }
  }
  const html = decodeHtml(bytes, type);
  if (html.trim() === "") return { problem: "it is empty" };
  return BINARY.test(html.slice(0, START_CHARACTERS)) ? { problem: "it is not text" } : { html };
}

function isMarkup(bytes: Uint8Array): boolean {
  const start = new TextDecoder().decode(bytes.subarray(0, START_CHARACTERS));
  return /^\s*<[!?a-z]/i.test(start) && !BINARY.test(start);
}

/** The first part of a page that is too long, or that the crawler cut short. A name such as "none" changes nothing. */
async function unpacked(packed: Uint8Array, coding: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of unpacker(packed, coding)) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes >= MOST_PAGE_BYTES) break;
  }
  return Buffer.concat(chunks);
}

function unpacker(packed: Uint8Array, coding: string): AsyncIterable<Uint8Array> | Uint8Array[] {
  if (coding === "zstd") return unzstd([packed], { mayBeCutOff: true });
  if (coding === "br")
    return createBrotliDecompress({ finishFlush: constants.BROTLI_OPERATION_FLUSH }).end(packed);
  if (!/gzip|deflate/.test(coding)) return [packed];
  // "deflate" should have zlib's two bytes before it, but many servers leave them out.
  const isRaw = coding === "deflate" && (packed[0] & 0x0f) !== 8 && packed[0] !== 0x1f;
  return (isRaw ? createInflateRaw : createUnzip)({ finishFlush: constants.Z_SYNC_FLUSH }).end(packed);
}
