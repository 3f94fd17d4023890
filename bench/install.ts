import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { ChromiumSession } from "../test/support/chromium.ts";
import { beforeWorker, packagedSections } from "../test/support/index-store.ts";
import { Times } from "./support/figures.ts";

// From handing the browser the extension until the whole index is in IndexedDB, with the welcome page opening meanwhile.
// The peer is the browser's own part of that: the time until it tells the worker of the install.
const { values: flags } = parseArgs({ options: { runs: { type: "string", default: "5" } } });

/** A browser that has just started is busy with itself for about this long. */
const START_UP_MS = 3000;

const STOPWATCH = beforeWorker(`
  chrome.runtime.onInstalled.addListener(() => (self.toldAt = Date.now()));
  self.storedAt = [];
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...row) {
    if (this.name === "sections" || row[1]?.[1] === "lexicon")
      this.transaction.addEventListener("complete", () => storedAt.push(Date.now()));
    return put.apply(this, row);
  };`);

const times = new Times();
for (let run = 0; run < Number(flags.runs); run++) {
  const clew = new ChromiumSession("chrome", { alter: STOPWATCH });
  await clew.launch();
  try {
    await sleep(START_UP_MS);
    const startedAt = Date.now();
    await clew.install();
    const worker = await clew.worker();
    // One for each section, and one for the keywords in parts.
    const transactions = Object.keys(packagedSections(clew)).length + 1;
    while ((await worker.evaluate("storedAt.length")) !== transactions) await sleep(500);
    times.note("first install", Number(await worker.evaluate("storedAt.at(-1)")) - startedAt);
    times.note("until the worker is told of it", Number(await worker.evaluate("toldAt")) - startedAt);
  } finally {
    await clew.close();
  }
}
times.print();
