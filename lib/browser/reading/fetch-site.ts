import { decodeHtml } from "../../core/pageparse/decode-html.ts";
import { isHtml } from "../../core/pageparse/http-response.ts";
import type { Page } from "../../core/pageparse/page.ts";
import { readPage } from "../../core/pageparse/read-page.ts";
import { savedDom } from "../../core/pageparse/saved-dom.ts";
import {
  judgeHtml,
  judgeStatus,
  movedTo,
  type SiteReading,
  unchecked,
} from "../../odp/editing/site-reading.ts";

/** A site that takes longer "could not be checked". */
export const TIME_LIMIT_MS = 15_000;
/** A longer page is read from its first part. */
export const MOST_FETCHED_BYTES = 2_000_000;

export interface FetchOptions {
  /** Gives the site's response after any redirects, or why there is none. */
  request(url: URL, signal: AbortSignal): Promise<Response | SiteReading>;
  /** Aborting it rejects with its reason. */
  signal?: AbortSignal;
  timeLimitMs?: number;
}

/** Reads a site within the limits. Whatever the site does, the result says what happened. */
export async function fetchSite(url: URL, options: FetchOptions): Promise<SiteReading> {
  const timeout = AbortSignal.timeout(options.timeLimitMs ?? TIME_LIMIT_MS);
  const signal = options.signal ? AbortSignal.any([options.signal, timeout]) : timeout;
  try {
    const answer = await options.request(url, signal);
    return "state" in answer ? answer : await readResponse(url.href, answer);
  } catch {
    options.signal?.throwIfAborted();
    return unchecked(timeout.aborted ? "the site took too long to answer" : "the connection broke off");
  }
}

async function readResponse(url: string, response: Response): Promise<SiteReading> {
  const type = response.headers.get("content-type");
  if (!response.ok || !isHtml(type)) {
    await response.body?.cancel();
    if (!response.ok) return judgeStatus(response.status);
    return (
      movedTo(url, response.url) ?? { state: "alive", message: "The site answers, but not with a web page." }
    );
  }
  const { bytes, isWhole } = await firstBytes(response);
  const html = decodeHtml(bytes, type);
  const read = readPage(savedDom(html));
  const page: Page = { ...read, truncated: read.truncated || !isWhole };
  return judgeHtml(url, html, page, response.url);
}

async function firstBytes({ body }: Response): Promise<{ bytes: Uint8Array; isWhole: boolean }> {
  const bytes = new Uint8Array(MOST_FETCHED_BYTES);
  const reader = body?.getReader();
  let length = 0;
  while (length < MOST_FETCHED_BYTES) {
    const chunk = (await reader?.read())?.value?.subarray(0, MOST_FETCHED_BYTES - length);
    if (!chunk) return { bytes: bytes.subarray(0, length), isWhole: true };
    bytes.set(chunk, length);
    length += chunk.length;
  }
  await reader?.cancel();
  return { bytes, isWhole: false };
}
