import { appendFileSync, openAsBlob, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import type { Page } from "puppeteer-core";
import { type ChromiumSession, startChromium } from "../test/support/chromium.ts";
import { loadIndexFile } from "../test/support/index-file.ts";
import { packagedSections, storedSections } from "../test/support/index-store.ts";
import { printTimes } from "./support/figures.ts";
import { extensionMegabytes } from "./support/memory.ts";
import { show, TODAY_FLAGS, todaysPages } from "./support/today.ts";

// The first install, clicks with the worker running and stopped, and memory. `--index FILE` loads an index first.
const { values: flags } = parseArgs({ options: { ...TODAY_FLAGS, index: { type: "string" } } });
const samples = await todaysPages(flags);

/** Added to the popup: notes when the first suggestion is in it. */
const STOPWATCH = `new MutationObserver(() => {
  if (document.querySelector("[data-path]")) globalThis.shownAt ??= Date.now();
}).observe(document, { childList: true, subtree: true });`;

function addStopwatch(folder: string): void {
  writeFileSync(join(folder, "stopwatch.js"), STOPWATCH);
  appendFileSync(join(folder, "popup.html"), '<script src="/stopwatch.js"></script>');
}

/** From the click, and from when the browser has made the popup's window. Nothing for a page turned away. */
async function timeClick(clew: ChromiumSession, tab: Page): Promise<number[]> {
  const clickedAt = Date.now();
  const popup = await clew.click(tab);
  const [shownAt, openedAt] = (await popup.evaluate(
    "[globalThis.shownAt, performance.timeOrigin]",
  )) as number[];
  await popup.close();
  return shownAt ? [shownAt - clickedAt, shownAt - openedAt] : [];
}

/** The size of the process when its worker does nothing. */
async function idleMegabytes(): Promise<number> {
  const idle = await startChromium({
    alter: (folder) => writeFileSync(join(folder, "background.js"), ""),
    isIdle: true,
  });
  return extensionMegabytes(idle).finally(() => idle.close());
}

const baseline = await idleMegabytes();
const clew = await startChromium({ alter: addStopwatch });
try {
  const sectionCount = Object.keys(packagedSections(clew)).length;
  while ((await storedSections(clew)).length < sectionCount) await sleep(50);
  console.log(`First install: ${Math.round(performance.now() - clew.installStartedAt)} ms`);
  if (flags.index) console.log(await loadIndexFile(clew, "index.clew", await openAsBlob(flags.index)));

  const times: Record<string, number[]> = {};
  let mostMegabytes = 0;
  for (const state of ["cold", "warm"]) {
    for (const sample of samples) {
      const tab = await show(clew, sample);
      if (state === "cold") await clew.stopWorker();
      const [fromClick, fromWindow] = await timeClick(clew, tab);
      if (fromClick) {
        times[`${state} click`] = [...(times[`${state} click`] ?? []), fromClick];
        times[`${state}, once the window opens`] = [
          ...(times[`${state}, once the window opens`] ?? []),
          fromWindow,
        ];
      }
      mostMegabytes = Math.max(mostMegabytes, await extensionMegabytes(clew));
      await tab.close();
    }
  }
  printTimes(times);
  console.log(`The extension's process grows by ${Math.round(mostMegabytes - baseline)} MB at most.`);
} finally {
  await clew.close();
}
