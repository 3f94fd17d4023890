import browser from "webextension-polyfill";
import { inTime } from "../../runtime/in-time.ts";
import type { LinkReading } from "./messages.ts";

/** What the script `read-links.js` leaves in the extension's own world of a page, where the page cannot see it. */
export interface ReaderScope {
  clewReadLinks(wanted: string | null): Promise<LinkReading>;
}

/** Pages at the limits are read in well under this; a page stuck in a script or dialog never is. */
const TIME_LIMIT_MS = 15_000;

/**
 * Reads a tab's links, with `activeTab` or permission for its site. Gives nothing if the tab cannot be read.
 * The link to `wanted` is among them even if it is one that gathering leaves out.
 */
export function readTabLinks(tabId: number, wanted: string | null = null): Promise<LinkReading | undefined> {
  return inTime(inject(tabId, wanted), TIME_LIMIT_MS).catch(() => undefined);
}

async function inject(tabId: number, wanted: string | null): Promise<LinkReading | undefined> {
  const where = { target: { tabId }, injectImmediately: true };
  await browser.scripting.executeScript({ ...where, files: ["/read-links.js"] });
  const [injection] = await browser.scripting.executeScript({
    ...where,
    func: (url: string | null) => (globalThis as unknown as ReaderScope).clewReadLinks(url),
    args: [wanted],
  });
  return (injection?.result as LinkReading | null) ?? undefined;
}
