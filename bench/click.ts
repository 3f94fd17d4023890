import { openAsBlob, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { pinToToolbar } from "../scripts/chromium.ts";
import { type ChromiumSession, startChromium } from "../test/support/chromium.ts";
import { loadIndexFile } from "../test/support/index-file.ts";
import { QUIET_FLAGS, startSettled } from "./support/browser.ts";
import { printTimes } from "./support/figures.ts";
import { extensionMegabytes } from "./support/memory.ts";
import { addStopwatch, timeClick } from "./support/stopwatch.ts";
import { show, TODAY_FLAGS, todaysPages } from "./support/today.ts";

// Clicks with the worker running and stopped, and memory. `--index FILE` loads an index first.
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
  times[name] = [];
  let mostMegabytes = 0;
  for (const sample of pages) {
    const tab = await show(clew, sample);
    if (name === "cold") await clew.stopWorker();
    const time = await timeClick(clew, tab);
    if (time !== undefined) times[name].push(time);
    mostMegabytes = Math.max(mostMegabytes, await extensionMegabytes(clew));
    await tab.close();
  }
  return mostMegabytes;
}

const peer = await startChromium({ alter: doNothing, flags: QUIET_FLAGS });
await pinToToolbar(peer.browser, peer.id);
const baseline = await timeClicks(peer, "empty popup", samples.slice(0, PEER_CLICKS)).finally(() =>
  peer.close(),
);

const clew = await startSettled({ alter: addStopwatch });
try {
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
