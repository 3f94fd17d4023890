import browser from "webextension-polyfill";
import { isHtml } from "../../core/pageparse/http-response.ts";
import { urlKey } from "../../core/url/url.ts";
import { judgePage, NOT_ALLOWED, READ_IN_TAB, type SiteReading } from "../../odp/editing/site-reading.ts";
import { readTab } from "./read-tab.ts";
import { publicUrl, refusalOf, requestSite } from "./request-site.ts";
import { siteFetcher } from "./site-fetcher.ts";

/** Of a list of sites, this many are read at once, and never two of one host. */
const SITES_AT_ONCE = 4;
const IP_ADDRESS = /^[\d.]+$/;

/** Asks for permission to read these sites. Call it in one of Clew's pages, straight from a click. */
export function askToReadSites(addresses: readonly string[]): Promise<boolean> {
  const hosts = addresses.flatMap((address) => publicUrl(address)?.hostname ?? []);
  // Sites redirect between http and https, and to or from "www".
  const origins = hosts.map((host) =>
    IP_ADDRESS.test(host) ? `*://${host}/*` : `*://*.${host.replace(/^www\.(?=.+\.)/, "")}/*`,
  );
  return browser.permissions.request({ origins: [...new Set(origins)] });
}

/** Whether reading has to wait for `askToReadSites`. */
export async function needsPermission(address: string): Promise<boolean> {
  const url = publicUrl(address);
  return url !== undefined && !(await mayRead(url));
}

function mayRead({ protocol, hostname }: URL): Promise<boolean> {
  return browser.permissions.contains({ origins: [`${protocol}//${hostname}/*`] });
}

/** Reads a site from a tab that shows it, or else by fetching it. Whatever the site does, it says what happened. */
export async function readSite(address: string, signal?: AbortSignal): Promise<SiteReading> {
  const url = publicUrl(address);
  if (!url) return refusalOf(address);
  if (await needsPermission(address)) return NOT_ALLOWED;
  const shown = await readOpenTab(url.href);
  if (shown) return shown;
  const fetchSite = await siteFetcher.load();
  const reading = await fetchSite(url, {
    signal,
    request: (url, signal) => requestSite(url, signal, mayRead),
  });
  // A permission that is withdrawn meanwhile fails the request, through no fault of the site.
  return (await needsPermission(address)) ? NOT_ALLOWED : reading;
}

/**
 * Calls `read` for many sites, few enough at a time to be polite.
 * Aborting `signal` ends it quietly.
 */
export async function forEachSite(
  addresses: readonly string[],
  read: (address: string) => Promise<void>,
  signal?: AbortSignal,
): Promise<void> {
  const byHost = Map.groupBy(new Set(addresses), (address) => publicUrl(address)?.hostname).values();
  async function work(): Promise<void> {
    for (const ofOneHost of byHost) {
      for (const address of ofOneHost) {
        signal?.throwIfAborted();
        await read(address);
      }
    }
  }
  await Promise.all(Array.from({ length: SITES_AT_ONCE }, work)).catch((error) => {
    if (!signal?.aborted) throw error;
  });
}

/** A browser gives the address of a tab only where Clew may read it. */
async function readOpenTab(address: string): Promise<SiteReading | undefined> {
  const key = urlKey(address);
  const tabs = await browser.tabs.query({ discarded: false, status: "complete" });
  const id = tabs.find(({ url, incognito }) => url && !incognito && urlKey(url) === key)?.id;
  const reading = id === undefined ? "gone" : await readTab(id);
  if (typeof reading === "string" || urlKey(reading.url) !== key || !isHtml(reading.contentType))
    return undefined;
  const judged = judgePage(address, reading.page);
  return judged.page ? { ...judged, message: READ_IN_TAB } : judged;
}
