import { Dexie, type ObservabilitySet } from "dexie";
import browser from "webextension-polyfill";
import { ownPageUrl } from "../../extension/own-page.ts";
import { userDatabase as db } from "../../store/user-database.ts";
import { repairAnyLoss } from "../../store/user-loss.ts";
import { dropSpares, timeOfSpare, writeSpare } from "../../store/user-spare.ts";

/** Changes come in runs, and the worker lives for 30 seconds after the last. */
const QUIET_MS = 5000;
/** A larger catalogue takes seconds to copy, so its copy may be this old. */
const MOST_LINKS_COPIED_AT_ONCE = 2000;
const LARGE_COPY_LASTS_MS = 3_600_000;
const COPIED_TABLES = /\/clew-user\/(?:links|deletions|ownCategories|corrections)\//;

let timer: ReturnType<typeof setTimeout> | undefined;

/** Keeps a spare copy of the catalogue, and puts it back if the browser has emptied the database. */
export function safeguardCatalogue(): void {
  for (const event of [browser.runtime.onInstalled, browser.runtime.onStartup]) {
    event.addListener(() => void exclusively(repair).then(copySoon, console.warn));
  }
  Dexie.on.storagemutated.subscribe((parts: ObservabilitySet) => {
    if (Object.keys(parts).some((part) => COPIED_TABLES.test(part))) copySoon();
  });
}

/** For a change after which the user expects no trace: the copy goes with it, and is then made anew. */
export function leavingNoTrace(change: () => Promise<void>): Promise<void> {
  return exclusively(async () => {
    await change();
    await dropSpares();
    copySoon();
  });
}

function copySoon(): void {
  clearTimeout(timer);
  timer = setTimeout(() => exclusively(copy).catch(console.warn), QUIET_MS);
}

async function copy(): Promise<void> {
  // An emptied database must never replace the copy.
  await repair();
  const isRecent = Date.now() - ((await timeOfSpare()) ?? 0) < LARGE_COPY_LASTS_MS;
  if (!isRecent || (await db.links.count()) <= MOST_LINKS_COPIED_AT_ONCE) await writeSpare();
}

async function repair(): Promise<void> {
  if (await repairAnyLoss()) await browser.tabs.create({ url: ownPageUrl("catalogue") });
}

function exclusively(work: () => Promise<void>): Promise<void> {
  return navigator.locks.request("clew-spare", work) as Promise<unknown> as Promise<void>;
}
