import type { Page } from "puppeteer-core";
import type { LinkRow } from "../../lib/browser/storage/user/rows.ts";
import type { ChromiumSession } from "./chromium.ts";
import type { Session } from "./session.ts";
import { rowsIn } from "./user-database.ts";

const readers = new WeakMap<object, Page>();

/** The rows of a table of the user's database, read through one of the extension's pages. */
export async function readCatalogue(clew: Session, table = "links"): Promise<LinkRow[]> {
  let reader = readers.get(clew.browser);
  if (!reader || reader.isClosed()) {
    reader = await clew.open("gather");
    await reader.waitForSelector("[name=everywhere]");
    readers.set(clew.browser, reader);
  }
  return rowsIn(reader, table);
}

/** The text on the toolbar button while `page` is in front, or with "getTitle" its tooltip. */
export function badgeOf(clew: ChromiumSession, page: Page, getter = "getBadgeText"): Promise<string> {
  return withTabId(clew, page, `chrome.action.${getter}({ tabId })`);
}

export async function withTabId<Result>(
  clew: ChromiumSession,
  page: Page,
  expression: string,
): Promise<Result> {
  await page.bringToFront();
  return (await clew.worker()).evaluate(`chrome.tabs.query({ active: true, lastFocusedWindow: true })
    .then(([{ id: tabId }]) => ${expression})`) as Promise<Result>;
}

export async function storedSwitches(clew: Session): Promise<unknown> {
  const rows = (await readCatalogue(clew, "settings")) as unknown as { name: string; value: unknown }[];
  return rows.find(({ name }) => name === "gather")?.value;
}

/** Turns gathering on everywhere as the user does, and waits until the content script is registered for all sites. */
export async function gatherEverywhere(clew: Session): Promise<Page> {
  const page = await clew.open("gather");
  await page.locator("[name=everywhere]").click();
  await page.waitForFunction(
    `chrome.scripting.getRegisteredContentScripts().then((all) => all[0]?.matches.includes("*://*/*"))`,
    { polling: 100 },
  );
  return page;
}

/** Keeps the worker's transaction from ending once it writes this link. Gives a function that tells if it has. */
export async function holdWriteOf(clew: ChromiumSession, key: string): Promise<() => Promise<unknown>> {
  const worker = await clew.worker();
  await worker.evaluate(`{
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (row, ...rest) {
      const keepBusy = () => { this.get("").onsuccess = keepBusy; };
      if (row.key === "${key}") { globalThis.isStuck = true; keepBusy(); }
      return put.call(this, row, ...rest);
    };
  }`);
  return () => worker.evaluate("globalThis.isStuck");
}

/** The match patterns for which the gathering script is registered. */
export async function gatheredOrigins(clew: ChromiumSession): Promise<unknown> {
  return (await clew.worker()).evaluate(
    "chrome.scripting.getRegisteredContentScripts().then((all) => all.flatMap(({ matches }) => matches).sort())",
  );
}
