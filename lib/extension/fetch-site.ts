import { obstacleOf } from "../classify/obstacle.ts";
import {
  judgePage,
  judgeStatus,
  movedTo,
  PRIVATE_HOST,
  type SiteReading,
  unchecked,
} from "../directory/site-reading.ts";
import { decodeHtml } from "../pageparse/decode-html.ts";
import { charsetOf, isHtml } from "../pageparse/http-response.ts";
import type { Page } from "../pageparse/page.ts";
import { readPage } from "../pageparse/read-page.ts";
import { savedDom } from "../pageparse/saved-dom.ts";
import { isPrivateUrl } from "../text/private-hosts.ts";
import { resolveUrl } from "../text/url.ts";

/** A site that takes longer "could not be checked". */
export const TIME_LIMIT_MS = 15_000;
/** A longer page is read from its first part. */
export const MOST_BYTES = 2_000_000;

const ANONYMOUS: RequestInit = { credentials: "omit", referrerPolicy: "no-referrer", cache: "no-store" };

export interface FetchOptions {
  /** Aborting it rejects with its reason. */
  signal?: AbortSignal;
  timeLimitMs?: number;
}

/** Reads a site by one request without cookies. Whatever the site does, the result says what happened. */
export async function fetchSite(url: URL, options: FetchOptions = {}): Promise<SiteReading> {
  const timeout = AbortSignal.timeout(options.timeLimitMs ?? TIME_LIMIT_MS);
  const signal = options.signal ? AbortSignal.any([options.signal, timeout]) : timeout;
  let response: Response | undefined;
  try {
    response = await fetch(url, { ...ANONYMOUS, signal });
    return await readResponse(url.href, response);
  } catch {
    const reading = response ? unchecked("the connection broke off") : await explainFailure(url, signal);
    options.signal?.throwIfAborted();
    return timeout.aborted ? unchecked("the site took too long to answer") : reading;
  }
}

async function readResponse(url: string, response: Response): Promise<SiteReading> {
  if (response.redirected && isPrivateUrl(response.url)) {
    await response.body?.cancel();
    return PRIVATE_HOST;
  }
  const type = response.headers.get("content-type");
  if (!response.ok || !isHtml(type)) {
    await response.body?.cancel();
    if (!response.ok) return judgeStatus(response.status);
    return (
      movedTo(url, response.url) ?? { state: "alive", message: "The site answers, but not with a web page." }
    );
  }
  const { bytes, isWhole } = await firstBytes(response);
  const html = decodeHtml(bytes, charsetOf(type));
  const read = readPage(savedDom(html));
  const page: Page = { ...read, truncated: read.truncated || !isWhole };
  const forwarded = movedTo(url, refreshTarget(html, response.url));
  return forwarded && obstacleOf(page) !== "parked" ? forwarded : judgePage(url, page, response.url);
}

async function firstBytes({ body }: Response): Promise<{ bytes: Uint8Array; isWhole: boolean }> {
  const bytes = new Uint8Array(MOST_BYTES);
  const reader = body?.getReader();
  let length = 0;
  while (length < MOST_BYTES) {
    const chunk = (await reader?.read())?.value?.subarray(0, MOST_BYTES - length);
    if (!chunk) return { bytes: bytes.subarray(0, length), isWhole: true };
    bytes.set(chunk, length);
    length += chunk.length;
  }
  await reader?.cancel();
  return { bytes, isWhole: false };
}

/** Where `<meta http-equiv="refresh">` sends the reader, as "we have moved" pages do. */
function refreshTarget(html: string, base: string): string {
  const tag = /<meta\s[^<>]{0,300}http-equiv=["']?refresh[^<>]{0,300}>/i.exec(html)?.[0] ?? "";
  const target = /url=['"]?([^'"\s>]+)/i.exec(tag)?.[1];
  return (target && resolveUrl(target, base)) || "";
}

/**
 * A browser gives the same error for a server that is gone and for a redirect to a host that Clew may not read.
 * A request that asks to read nothing fails only in the first case.
 */
async function explainFailure(url: URL, signal: AbortSignal): Promise<SiteReading> {
  if (globalThis.navigator?.onLine === false) return unchecked("this computer is offline");
  return fetch(url, { ...ANONYMOUS, signal, method: "HEAD", mode: "no-cors" }).then(
    ({ type }): SiteReading =>
      type === "opaque"
        ? {
            state: "moved",
            message: "Moved: it redirects to another site, which Clew is not allowed to read.",
          }
        : unchecked("the connection broke off"),
    (): SiteReading => ({ state: "dead", message: "Dead: no connection can be made to this address." }),
  );
}
