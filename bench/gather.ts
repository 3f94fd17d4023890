import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Page } from "puppeteer-core";
import { sumOf } from "../lib/core/text/sums.ts";
import { readDevSet } from "../lib/node/eval/dev-sets.ts";
import { gatherEverywhere } from "../test/support/gathering.ts";
import { startSettled } from "./support/browser.ts";
import { Times } from "./support/figures.ts";
import { show, TODAY_FLAGS, todaysPages } from "./support/today.ts";

// Gathering a long page of links, beside Readability parsing it; then what gathering costs on today's pages.
const { values: flags } = parseArgs({
  options: {
    ...TODAY_FLAGS,
    links: { type: "string", default: "1000" },
    runs: { type: "string", default: "5" },
  },
});
const LINKS_OF_LIST = 20;
const READABILITY = readFileSync(
  createRequire(import.meta.url).resolve("@mozilla/readability/Readability.js"),
);

/** Put before the content script. A slice ends when the page's next task can run. */
const STOPWATCH = `{
  const [start, slices, { dataset }] = [performance.now(), [], document.documentElement];
  const [whenIdle, send] = [requestIdleCallback, chrome.runtime.sendMessage.bind(chrome.runtime)];
  globalThis.requestIdleCallback = (work, options) => whenIdle(() => {
    const sliceStart = performance.now();
    delete dataset.slices;
    scheduler.postTask(() => {
      slices.push(performance.now() - sliceStart);
      whenIdle(() => requestAnimationFrame(() => (dataset.slices = JSON.stringify(slices))));
    }, { priority: "user-blocking" });
    work();
  }, options);
  chrome.runtime.sendMessage = (message, ...rest) => {
    if (message.type === "gather:outcome") dataset.took = message.data.count && performance.now() - start;
    return send(message, ...rest);
  };
};`;

function addStopwatch(folder: string): void {
  const script = join(folder, "content-scripts", "gather.js");
  writeFileSync(script, STOPWATCH + readFileSync(script, "utf8"));
}

async function noted<Value>(tab: Page, name: "took" | "slices"): Promise<Value> {
  // In one step, since the next slice takes the note away again.
  const note = await tab.waitForFunction(`document.documentElement.dataset.${name}`, { polling: "mutation" });
  return JSON.parse(String(await note.jsonValue()));
}

/** Lists of links, each with an editor's description of its own and under the name of a category. */
async function longPage(run: number): Promise<string> {
  const entries = await readDevSet(flags.corpus, "entries");
  const items = Array.from({ length: Number(flags.links) }, (_, place) => {
    const { description = "", categories } = entries[place % entries.length];
    const words = description.replaceAll("<", "").split(" ");
    const heading = place % LINKS_OF_LIST === 0 ? `</ul><h2>${categories[0].split("/").at(-1)}</h2><ul>` : "";
    const link = `<a href="https://site${run}-${place}.org/">${words.slice(0, 3).join(" ")}</a>`;
    return `${heading}<li>${link} - ${words.slice(3).join(" ")}`;
  });
  return `<!doctype html><title>Links</title><ul>${items.join("")}</ul>`;
}

const clew = await startSettled({ grant: ["*://*/*"], alter: addStopwatch });
try {
  await (await gatherEverywhere(clew)).close();
  const times = new Times();

  for (let run = 0; run < 2 * Number(flags.runs); run++) {
    const state = run % 2 === 0 ? "cold" : "warm";
    if (state === "cold") await clew.stopWorker();
    const tab = await clew.visit(`https://links${run}.org/`, await longPage(run));
    times.note(`${flags.links} links read, categorised and stored, ${state}`, await noted(tab, "took"));
    times.note("a slice", ...(await noted<number[]>(tab, "slices")));
    const peer = `${READABILITY}; const start = performance.now();
      new Readability(document.cloneNode(true)).parse(); performance.now() - start`;
    times.note("Readability on that page", Number(await tab.evaluate(peer)));
    await tab.close();
  }

  for (const sample of await todaysPages(flags)) {
    const tab = await show(clew, sample);
    const own = await noted<number[]>(tab, "slices");
    times.note("in one of today's pages, all slices", sumOf(own));
    times.note("a slice", ...own);
    await tab.close();
  }
  times.print();
} finally {
  await clew.close();
}
