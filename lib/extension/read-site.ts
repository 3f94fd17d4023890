import browser from "webextension-polyfill";
import {
  judgePage,
  NOT_ALLOWED,
  PRIVATE_HOST,
  READ_IN_TAB,
  type SiteReading,
  unchecked,
} from "../directory/site-reading.ts";
import { isHtml } from "../pageparse/http-response.ts";
import { isPrivateUrl } from "../text/private-hosts.ts";
import { parseWebUrl, urlKey } from "../text/url.ts";
import { readTab } from "./read-tab.ts";
import { loadSideScript } from "./side-scripts.ts";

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
  return (
    url !== undefined &&
    !(await browser.permissions.contains({ origins: [`${url.protocol}//${url.hostname}/*`] }))
  );
}

/** Reads a site from a tab that shows it, or else by one fetch. Whatever the site does, it says what happened. */
export async function readSite(address: string, signal?: AbortSignal): Promise<SiteReading> {
  const url = publicUrl(address);
  if (!url) {
    const isPrivate = parseWebUrl(address) !== undefined && isPrivateUrl(address);
    return isPrivate ? PRIVATE_HOST : unchecked("this is not an http or https address");
  }
  if (await needsPermission(address)) return NOT_ALLOWED;
  const shown = await readOpenTab(url.href);
  if (shown) return shown;
  const fetchSite = await loadSideScript("site-fetcher");
  const reading = await fetchSite(url, { signal });
  // A permission that is withdrawn meanwhile fails the request just as a dead or moved site does.
  return (await needsPermission(address)) ? NOT_ALLOWED : reading;
}

/** Reads many sites and reports each as it comes. Aborting `signal` ends it quietly. */
export async function readSites(
  addresses: readonly string[],
  onReading: (address: string, reading: SiteReading) => void | Promise<void>,
  signal?: AbortSignal,
): Promise<void> {
  const byHost = Map.groupBy(new Set(addresses), (address) => publicUrl(address)?.hostname).values();
  async function work(): Promise<void> {
    for (const ofOneHost of byHost) {
      for (const address of ofOneHost) {
        signal?.throwIfAborted();
        await onReading(address, await readSite(address, signal));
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

/** Strangers write the entries, so none may point Clew at the user's own network. */
function publicUrl(address: string): URL | undefined {
  const url = parseWebUrl(address);
  if (!url || url.protocol === "ftp:" || !/^[\w.-]+$/.test(url.hostname)) return undefined;
  if (isPrivateUrl(url.href)) return undefined;
  url.username = "";
  url.password = "";
  return url;
}
