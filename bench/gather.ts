import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Page } from "puppeteer-core";
import { readDevSet } from "../lib/eval/dev-sets.ts";
import { turnOn } from "../test/support/gathering.ts";
import { startSettled } from "./support/browser.ts";
import { printTimes } from "./support/figures.ts";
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
  await (await turnOn(clew, "everywhere")).close();
  const times: Record<string, number[]> = {};
  const note = (name: string, time: number): void => {
    times[name] = [...(times[name] ?? []), time];
  };
  const slices: number[] = [];

  for (let run = 0; run < 2 * Number(flags.runs); run++) {
    const state = run % 2 === 0 ? "cold" : "warm";
    if (state === "cold") await clew.stopWorker();
    const tab = await clew.visit(`https://links${run}.org/`, await longPage(run));
    note(`${flags.links} links read, categorised and stored, ${state}`, await noted(tab, "took"));
    slices.push(...(await noted<number[]>(tab, "slices")));
    const peer = `${READABILITY}; const start = performance.now();
      new Readability(document.cloneNode(true)).parse(); performance.now() - start`;
    note("Readability on that page", Number(await tab.evaluate(peer)));
    await tab.close();
  }

  for (const sample of await todaysPages(flags)) {
    const tab = await show(clew, sample);
    const own = await noted<number[]>(tab, "slices");
    note(
      "in one of today's pages, all slices",
      own.reduce((sum, slice) => sum + slice, 0),
    );
    slices.push(...own);
    await tab.close();
  }
  printTimes({ ...times, "a slice": slices });
  console.log(`The longest slice took ${Math.max(...slices).toFixed(1)} ms.`);
} finally {
  await clew.close();
}
