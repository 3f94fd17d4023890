import browser, { type WebRequest } from "webextension-polyfill";
import { inTime } from "../runtime/in-time.ts";

/** `location` may be relative. `error` is the browser's own name for it, or empty if it gave none. */
export type FetchResult = { response: Response } | { location: string } | { error: string };

/** The browser reports on a request within milliseconds of its end. This is for a machine that is very busy. */
const REPORT_LIMIT_MS = 5000;

const ANONYMOUS: RequestInit = { credentials: "omit", referrerPolicy: "no-referrer", cache: "no-store" };

/** Chrome names a request's sender in `initiator`, and Firefox in `originUrl`. */
type Details = { url: string; initiator?: string; originUrl?: string };

/**
 * One request, without cookies, that follows no redirect. `fetch` hides where a redirect leads and why a request
 * failed, so `webRequest` is asked for those. It listens only to this host, and only while the request lasts.
 */
export async function observedFetch(url: URL, signal: AbortSignal): Promise<FetchResult> {
  const address = url.href.split("#")[0];
  const isOurs = ({ url, initiator, originUrl }: Details): boolean =>
    url === address && (originUrl ?? `${initiator}/`).startsWith(browser.runtime.getURL(""));
  const redirect = Promise.withResolvers<FetchResult>();
  const failure = Promise.withResolvers<FetchResult>();

  // Firefox reports no redirect that is not followed, and a browser's own upgrade to https has no headers.
  function onHeaders(details: WebRequest.OnHeadersReceivedDetailsType): undefined {
    const location = details.responseHeaders?.find(({ name }) => name.toLowerCase() === "location")?.value;
    if (location && isOurs(details)) redirect.resolve({ location: withBytesEscaped(location) });
  }
  function onRedirect(details: WebRequest.OnBeforeRedirectDetailsType): void {
    if (isOurs(details)) redirect.resolve({ location: details.redirectUrl });
  }
  function onError(details: WebRequest.OnErrorOccurredDetailsType): void {
    if (isOurs(details)) failure.resolve({ error: details.error });
  }

  const { onHeadersReceived, onBeforeRedirect, onErrorOccurred } = browser.webRequest;
  const filter: WebRequest.RequestFilter = { urls: [`*://${url.hostname}/*`], types: ["xmlhttprequest"] };
  try {
    onHeadersReceived.addListener(onHeaders, filter, ["responseHeaders"]);
    onBeforeRedirect.addListener(onRedirect, filter);
    onErrorOccurred.addListener(onError, filter);
    // Listeners reach the browser by another way than requests do. Once any later call is answered, they are there.
    await browser.runtime.getPlatformInfo();
    const response = await fetch(address, { ...ANONYMOUS, redirect: "manual", signal }).catch(
      () => undefined,
    );
    signal.throwIfAborted();
    if (response && response.type !== "opaqueredirect") return { response };
    const report = response ? redirect.promise : Promise.race([redirect.promise, failure.promise]);
    return (await inTime(report, REPORT_LIMIT_MS)) ?? { error: "" };
  } finally {
    onHeadersReceived.removeListener(onHeaders);
    onBeforeRedirect.removeListener(onRedirect);
    onErrorOccurred.removeListener(onError);
  }
}

/** Firefox gives a header a byte to a character: "/bÃ¼cher". Escaped, the bytes go back as they came. */
function withBytesEscaped(location: string): string {
  if (!browser.runtime.getURL("").startsWith("moz-")) return location;
  return location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
}
