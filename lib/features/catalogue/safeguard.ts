import { Dexie, type ObservabilitySet } from "dexie";
import browser from "webextension-polyfill";
import { ownPageUrl } from "../../extension/own-page.ts";
import { repairAnyLoss } from "../../store/user-loss.ts";
import { dropSpares, renewSpare } from "../../store/user-spare.ts";

/** Changes come in runs, and the worker lives for 30 seconds after the last. */
const QUIET_MS = 5000;
/** Work in a database does not keep the worker alive, but a call to the browser does. */
const KEEP_ALIVE_MS = 20_000;
const COPIED_TABLES = /\/clew-user\/(?:links|deletions|ownCategories|corrections)\//;

let timer: ReturnType<typeof setTimeout> | undefined;

/** Keeps a spare copy of the catalogue, and puts it back if the browser has emptied the database. */
export function safeguardCatalogue(): void {
  for (const event of [browser.runtime.onInstalled, browser.runtime.onStartup]) {
    event.addListener(() => void whenRepaired(async () => copySoon()).catch(console.warn));
  }
  Dexie.on.storagemutated.subscribe((parts: ObservabilitySet) => {
    if (Object.keys(parts).some((part) => COPIED_TABLES.test(part))) copySoon();
  });
}

/** For a change after which the user expects no trace: the copy goes with it, and is then made anew. */
export function leavingNoTrace(change: () => Promise<void>): Promise<void> {
  return whenRepaired(async () => {
    await change();
    await dropSpares();
    copySoon();
  });
}

function copySoon(): void {
  clearTimeout(timer);
  timer = setTimeout(() => whenRepaired(renewSpare).catch(console.warn), QUIET_MS);
}

/** One piece of work at a time, and none on an emptied database, which must never replace the copy. */
async function whenRepaired(work: () => Promise<void>): Promise<void> {
  const keepAlive = setInterval(() => browser.runtime.getPlatformInfo(), KEEP_ALIVE_MS);
  try {
    await navigator.locks.request("clew-spare", async () => {
      await repair();
      await work();
    });
  } finally {
    clearInterval(keepAlive);
  }
}

async function repair(): Promise<void> {
  try {
    if (await repairAnyLoss()) await browser.tabs.create({ url: ownPageUrl("catalogue") });
  } catch (error) {
    // What it did restore counts as a change, which would start it again and again.
    clearTimeout(timer);
    throw error;
  }
}
