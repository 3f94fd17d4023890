import { GotScrapingHttpClient } from "@crawlee/http";
import { redirectTarget } from "../pageparse/http-response.ts";
import { guardedLookup } from "./address-guard.ts";
import type { CrawlSettings } from "./settings.ts";
import { fetchableUrl } from "./targets.ts";

/** RFC 9309 asks for five at least. */
const MOST_REDIRECTS = 10;

const client = new GotScrapingHttpClient();

export interface Answer {
  url: URL;
  status: number;
  contentType?: string;
  location?: string;
  /** Empty unless it was wanted. */
  body: Buffer;
}

/** One GET that follows no redirect. The size limit counts unpacked bytes. */
export async function request(
  url: URL,
  settings: CrawlSettings,
  isBodyWanted: (contentType?: string) => boolean,
): Promise<Answer> {
  const { stream, statusCode, headers } = await client.stream({
    url,
    headers: { "user-agent": settings.userAgent, accept: "text/html,*/*;q=0.5" },
    followRedirect: false,
    timeout: { request: settings.timeout * 1000 },
    dnsLookup: guardedLookup(url, settings),
    // The probe for HTTP/2 would open a connection of its own, and Clew does not pose as a browser.
    http2: false,
    useHeaderGenerator: false,
  });
  const contentType = headers["content-type"] as string | undefined;
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of statusCode < 300 && isBodyWanted(contentType) ? stream : []) {
    chunks.push(chunk);
    length += chunk.length;
    if (length >= settings.maxBytes) break;
  }
  stream.destroy();
  const body = Buffer.concat(chunks, Math.min(length, settings.maxBytes));
  return { url, status: statusCode, contentType, location: headers.location as string | undefined, body };
}

/** Follows redirects with `get`, so that each step is checked as the first was. */
export async function following(start: URL, get: (url: URL) => Promise<Answer>): Promise<Answer> {
  let url = start;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const answer = await get(url);
    const target = redirectTarget(url.href, answer.status, answer.location);
    if (!target) return answer;
    url = new URL(target);
    if (!fetchableUrl(target)) throw new Error(`it redirects to a ${url.protocol} address`);
  }
  throw new Error(`it redirects more than ${MOST_REDIRECTS} times`);
}
