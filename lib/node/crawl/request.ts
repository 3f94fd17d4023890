import { Agent, fetch, type Headers, type Response } from "undici";
import { redirectTarget } from "../../core/pageparse/http-response.ts";
import { escapeBytes } from "../files/bytes.ts";
import { guardedLookup, RefusedAddress } from "./address-guard.ts";
import type { CrawlSettings } from "./settings.ts";
import { fetchableUrl } from "./targets.ts";

/** RFC 9309 asks for five at least. */
const MOST_REDIRECTS = 10;
/** As much as Chrome takes. Node's own limit of 16 KiB is too little for some sites' security policies. */
const MOST_HEADER_BYTES = 256 * 1024;
/** Some servers send `Location` twice, and `fetch` joins the two with a comma. */
const NEXT_LOCATION = /, (?=\/|https?:)/i;
/** The codes with which Node refuses a certificate, or the chain above it. */
const BAD_CERTIFICATE = /CERT|^UNABLE_TO_|^INVALID_(?:CA|PURPOSE)$|^PATH_LENGTH_EXCEEDED$/;
const TIMED_OUT = /^(?:ETIMEDOUT|UND_ERR_CONNECT_TIMEOUT)$/;
const UNREACHABLE = new Map([
  ["ENOTFOUND", "the host's name does not exist"],
  ["ECONNREFUSED", "the host accepts no connection"],
]);

export interface HttpResponse {
  url: URL;
  status: number;
  contentType?: string;
  location?: string;
  retryAfterSeconds?: number;
  /** Empty unless it was wanted. */
  body: Buffer;
}

/** No server is there. Any other failure says nothing about the site. */
export class NoSuchServer extends Error {}
/** Redirects that lead to no web page. */
export class BadRedirect extends Error {}

/** One GET that follows no redirect. The size limit counts unpacked bytes. */
export async function request(
  url: URL,
  settings: CrawlSettings,
  isBodyWanted: (contentType?: string) => boolean,
): Promise<HttpResponse> {
  const timeout = Math.round(settings.timeout * 1000);
  // An agent for each request, as the guard depends on the URL, and most hosts are asked only twice.
  const dispatcher = new Agent({
    connect: { lookup: guardedLookup(url, settings), timeout },
    maxHeaderSize: MOST_HEADER_BYTES,
    headersTimeout: 0,
    bodyTimeout: 0,
  });
  try {
    const response = await fetch(withoutCredentials(url), {
      headers: { "user-agent": settings.userAgent, accept: "text/html,*/*;q=0.5" },
      redirect: "manual",
      dispatcher,
      signal: AbortSignal.timeout(timeout),
    });
    const { status, ok, headers } = response;
    const contentType = headers.get("content-type") ?? undefined;
    const body = ok && isBodyWanted(contentType) ? await startOf(response, settings.maxBytes) : Buffer.of();
    const location = escapeBytes(headers.get("location")?.split(NEXT_LOCATION)[0] ?? "");
    return { url, status, contentType, location, retryAfterSeconds: ok ? 0 : retryAfterOf(headers), body };
  } catch (error) {
    throw explained(error as Error);
  } finally {
    await dispatcher.destroy();
  }
}

/** Follows redirects with `get`, so that each step is checked as the first was. */
export async function following(start: URL, get: (url: URL) => Promise<HttpResponse>): Promise<HttpResponse> {
  let url = start;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const response = await get(url);
    const target = redirectTarget(url.href, response.status, response.location);
    if (!target) return response;
    url = new URL(target);
    if (!fetchableUrl(target)) throw new BadRedirect(`it redirects to a ${url.protocol} address`);
  }
  throw new BadRedirect(`it redirects more than ${MOST_REDIRECTS} times`);
}

/** The crawler signs in nowhere. */
function withoutCredentials(url: URL): URL {
  return Object.assign(new URL(url), { username: "", password: "" });
}

async function startOf({ body }: Response, mostBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of body ?? []) {
    chunks.push(chunk);
    length += chunk.length;
    if (length >= mostBytes) break;
  }
  return Buffer.concat(chunks, Math.min(length, mostBytes));
}

/** `Retry-After` has seconds or a date. A date is measured by the server's own clock, which may be wrong. */
function retryAfterOf(headers: Headers): number {
  const value = headers.get("retry-after") ?? "0";
  if (/^\d+(?:\.\d+)?$/.test(value)) return Number(value);
  // Of HTTP's three forms of a date, one leaves its zone unsaid.
  const timeOf = (date: string | null): number => Date.parse(date?.replace(/(?: GMT)?$/, " GMT") ?? "");
  return (timeOf(value) - (timeOf(headers.get("date")) || Date.now())) / 1000 || 0;
}

/** `fetch` wraps whatever went wrong in an error that says only that it failed. */
function explained(error: Error): Error {
  const cause = (error.cause ?? error) as NodeJS.ErrnoException & { reason?: string };
  if (cause instanceof RefusedAddress) return cause;
  const code = String(cause.code ?? "no cause given");
  if (cause.name === "TimeoutError" || TIMED_OUT.test(code))
    return new Error("the site took too long to answer");
  if (UNREACHABLE.has(code)) return new NoSuchServer(UNREACHABLE.get(code));
  if (BAD_CERTIFICATE.test(code)) return new Error(`the site's certificate is not valid (${code})`);
  return new Error(`the connection failed (${cause.reason || cause.message || code})`);
}
