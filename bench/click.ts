import { openAsBlob, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { type ChromiumSession, startChromium } from "../test/support/chromium.ts";
import { loadIndexFile } from "../test/support/index-file.ts";
import { packagedSections, storedSections } from "../test/support/index-store.ts";
import { printTimes } from "./support/figures.ts";
import { extensionMegabytes } from "./support/memory.ts";
import { addStopwatch, timeClick } from "./support/stopwatch.ts";
import { show, TODAY_FLAGS, todaysPages } from "./support/today.ts";

// The first install, clicks with the worker running and stopped, and memory. `--index FILE` loads an index first.
// The peer is an extension that does nothing, whose popup costs only what the browser spends on any.
const { values: flags } = parseArgs({ options: { ...TODAY_FLAGS, index: { type: "string" } } });
const samples = await todaysPages(flags);
/** The peer's time hardly depends on the page. */
const PEER_CLICKS = 30;

function doNothing(folder: string): void {
  writeFileSync(join(folder, "background.js"), "");
  writeFileSync(join(folder, "popup.html"), '<main aria-busy="false" data-path="">Nothing</main>');
  addStopwatch(folder);
}

const times: Record<string, number[]> = {};

/** Clicks on each page, and gives the most memory in use after a click. A page that is turned away is not timed. */
async function timeClicks(clew: ChromiumSession, name: string, pages = samples): Promise<number> {
  const [fromClick, fromWindow]: number[][] = [[], []];
  let mostMegabytes = 0;
  for (const sample of pages) {
    const tab = await show(clew, sample);
    if (name === "cold") await clew.stopWorker();
    const click = await timeClick(clew, tab);
    if (click) {
      fromClick.push(click.fromClick);
      fromWindow.push(click.fromWindow);
    }
    mostMegabytes = Math.max(mostMegabytes, await extensionMegabytes(clew));
    await tab.close();
  }
  Object.assign(times, { [`${name} click`]: fromClick, [`${name}, once the window opens`]: fromWindow });
  return mostMegabytes;
}

const peer = await startChromium({ alter: doNothing });
const baseline = await timeClicks(peer, "empty popup", samples.slice(0, PEER_CLICKS)).finally(() =>
  peer.close(),
);

const clew = await startChromium({ alter: addStopwatch });
try {
  const sectionCount = Object.keys(packagedSections(clew)).length;
  while ((await storedSections(clew)).length < sectionCount) await sleep(50);
  console.log(`First install: ${Math.round(performance.now() - clew.installStartedAt)} ms`);
  await (await clew.opened("#welcome")).close();
  if (flags.index) {
    const outcome = await loadIndexFile(clew, "index.clew", await openAsBlob(flags.index));
    if (!outcome.startsWith("Loaded")) throw new Error(outcome);
  }
  const megabytes = Math.max(await timeClicks(clew, "cold"), await timeClicks(clew, "warm"));
  printTimes(times);
  console.log(`The extension's process is at most ${Math.round(megabytes - baseline)} MB above the peer's.`);
} finally {
  await clew.close();
}
