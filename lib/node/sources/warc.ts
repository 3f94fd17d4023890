import { constants, createBrotliDecompress, createUnzip } from "node:zlib";
import { AsyncIterReader, type LimitReader, WARCParser, type WARCRecord } from "warcio";
import type { CategoriesOf, PageSource, SourceRow } from "../../build/source.ts";
import type { ReadLog } from "../../build/sources/read-log.ts";
import { decodeHtml } from "../../core/pageparse/decode-html.ts";
import { charsetOf, isHtml, MOST_PAGE_BYTES, redirectTarget } from "../../core/pageparse/http-response.ts";
import { quoted } from "../../core/text/quoted.ts";
import { urlKey } from "../../core/url/url.ts";
import { bytesOf, escapeBytes, sizeOf } from "../files/bytes.ts";

const SIGNATURE = "WARC/";

/** A WARC file's HTML responses. A listed URL gives its categories to the page that it redirects to. */
export async function openWarc(file: string, log: ReadLog): Promise<PageSource> {
  const head = await new AsyncIterReader(bytesOf(file), null).readSize(SIGNATURE.length);
  if (Buffer.from(head).toString() !== SIGNATURE) {
    throw new Error(`${file} is not a WARC file: it does not start with "${SIGNATURE}".`);
  }
  log.expect(sizeOf(file));
  return { rowsFor: (categoriesOf) => warcRows(file, log, categoriesOf) };
}

interface Trail {
  /** The listed URL that led to a URL key. */
  redirected: Map<string | undefined, string>;
  taken: Set<string | undefined>;
}

/** Crawlers cut their output by size, so the files that are read against the same listings share one trail. */
const trails = new WeakMap<CategoriesOf, Trail>();

async function* warcRows(file: string, log: ReadLog, categoriesOf: CategoriesOf): AsyncIterable<SourceRow> {
  const { redirected, taken }: Trail = trails.get(categoriesOf) ?? {
    redirected: new Map(),
    taken: new Set(),
  };
  trails.set(categoriesOf, { redirected, taken });
  for await (const record of new WARCParser(new AsyncIterReader(bytesOf(file, log), null))) {
    const fetched = record.warcTargetURI ?? "";
    const url = redirected.get(urlKey(fetched)) ?? fetched;
    const categories = record.warcType === "response" && !taken.has(urlKey(url)) ? categoriesOf(url) : [];
    const payload = await payloadOf(record, file, categories.length > 0);
    if (categories.length === 0 || !record.httpHeaders) continue;

    const { headers } = record.httpHeaders;
    const statusCode = Number(record.httpHeaders.statusCode);
    const location = headers.get("Location") ?? "";
    // The parser leaves a header as bytes if its UTF-8 has a character beyond Latin-1.
    const isBytes = record.httpHeaders.reencodeHeaders?.has("location");
    const target = redirectTarget(fetched, statusCode, isBytes ? escapeBytes(location) : location);
    if (target && categoriesOf(target).length === 0) redirected.set(urlKey(target), url);
    if (statusCode !== 200 || !isHtml(headers.get("Content-Type"))) continue;
    const html = await htmlOf(payload, headers as Headers).catch(({ message }) => {
      log.report(`${file} at ${quoted(fetched)}`, `skipped a page: it cannot be unpacked (${message})`);
    });
    if (!html) continue;
    taken.add(urlKey(url));
    for (const category of categories) yield { category, url, html, isExtra: true, isUnchecked: true };
  }
}

/** Reads a record to its end, which also keeps the parser from waiting for ever on one that is cut off. */
async function payloadOf(record: WARCRecord, file: string, isWanted: boolean): Promise<Uint8Array[]> {
  const reader = record.reader as LimitReader;
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of reader) {
    if (isWanted && bytes < MOST_PAGE_BYTES) chunks.push(chunk);
    bytes += chunk.length;
  }
  if (reader.limit > 0 || !record.warcHeader("Content-Length")) {
    throw new Error(`Cannot read ${file}: it is cut off or damaged. Download or copy it again.`);
  }
  return chunks;
}

async function htmlOf(payload: Uint8Array[], headers: Headers): Promise<string> {
  const sent = await new AsyncIterReader(
    payload,
    null,
    headers.get("Transfer-Encoding") === "chunked",
  ).readFully();
  const encoding = headers.get("Content-Encoding") ?? "";
  const bytes = /^br$|gzip|deflate/.test(encoding) ? await unpacked(sent, encoding) : sent;
  return decodeHtml(bytes, charsetOf(headers.get("Content-Type")));
}

/** The first part of a page that is too long, or that the crawler cut short. */
async function unpacked(packed: Uint8Array, encoding: string): Promise<Uint8Array> {
  const stream =
    encoding === "br"
      ? createBrotliDecompress({ finishFlush: constants.BROTLI_OPERATION_FLUSH })
      : createUnzip({ finishFlush: constants.Z_SYNC_FLUSH });
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of stream.end(packed)) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes >= MOST_PAGE_BYTES) break;
  }
  return Buffer.concat(chunks);
}
