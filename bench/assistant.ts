import { parseArgs } from "node:util";
import type { Frame, Page } from "puppeteer-core";
import { classifyPage } from "../lib/core/classify/classify.ts";
import { pageOfEntry } from "../lib/core/pageparse/entry.ts";
import { DEFAULT_CORPUS, readDevSet } from "../lib/node/eval/dev-sets.ts";
import { loadIndex } from "../lib/node/files/index-folder.ts";
import {
  EDITOR_FORM,
  editorAddress,
  enter,
  panelOf,
  panelPaths,
  press,
  TO_PANEL,
} from "../test/support/forms.ts";
import { startSettled } from "./support/browser.ts";
import { Times } from "./support/figures.ts";

// Types `entries` into an editor's form in Chromium, each in its own category, and stops half way and at the end.
const { values } = parseArgs({
  options: {
    corpus: { type: "string", default: DEFAULT_CORPUS },
    entries: { type: "string", default: "100" },
  },
});
const entries = (await readDevSet(values.corpus, "entries")).slice(0, Number(values.entries));
/** The last this many entries are also timed with the worker stopped. */
const COLD_RUNS = 10;

/** The form and its panel are two processes, so both note the time since the epoch. */
const NOTE_KEYS = `addEventListener("keydown", ({ timeStamp }) => (globalThis.keyAt = performance.timeOrigin + timeStamp), true)`;
/** `watch()` sets `settledAt` to the next time that the panel has changed and is not busy. */
const STOPWATCH = `globalThis.watch = () => {
  const view = document.querySelector(".assistant");
  globalThis.settledAt = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (view.ariaBusy !== "false") return;
      observer.disconnect();
      resolve(performance.timeOrigin + performance.now());
    });
    observer.observe(view, { attributeFilter: ["aria-busy"], childList: true, subtree: true });
  });
}`;

/** The time from the last key that `act` presses, in the form or else in the panel, until the panel has followed. */
async function timeKey(page: Page, act: () => Promise<void>, keyedIn: Page | Frame = page): Promise<number> {
  const panel = await panelOf(page);
  await panel.evaluate("watch()");
  await act();
  return Number(await panel.evaluate("settledAt")) - Number(await keyedIn.evaluate("globalThis.keyAt"));
}

/** Pastes all but the last letter, types that, and gives the time until the suggestions follow. */
async function timePause(page: Page, text: string, before?: () => Promise<void>): Promise<number> {
  const isTypable = /[!-~]$/.test(text);
  const start = isTypable ? text.slice(0, -1) : `${text} `;
  if (start.trim()) await timeKey(page, () => page.keyboard.sendCharacter(start));
  else await page.keyboard.sendCharacter(start);
  await before?.();
  return timeKey(page, () => page.keyboard.type(isTypable ? text.slice(-1) : "x"));
}

const times = new Times();
const clew = await startSettled();
try {
  for (const [place, { url, description = "", categories }] of entries.entries()) {
    const page = await enter(await clew.visit(editorAddress(encodeURI(categories[0])), EDITOR_FORM), { url });
    const panel = await panelOf(page);
    await Promise.all([page.evaluate(NOTE_KEYS), panel.evaluate(NOTE_KEYS), panel.evaluate(STOPWATCH)]);
    await page.focus("textarea");
    const middle = description.lastIndexOf(" ", description.length / 2);
    const halves = middle > 1 ? [description.slice(0, middle), description.slice(middle)] : [description];
    for (const half of halves) times.note("last key to suggestions", await timePause(page, half.trimEnd()));
    if ((await panelPaths(page)).length > 0) {
      await press(page, TO_PANEL);
      await panel.waitForSelector("[data-path]:focus");
      times.note(
        "right arrow to the neighbours",
        await timeKey(page, () => press(page, "ArrowRight"), panel),
      );
      await press(page, "Escape", "Escape");
      await page.waitForSelector("textarea:focus");
    }
    if (place >= entries.length - COLD_RUNS) {
      await page.focus("textarea");
      times.note(
        "the same, with the worker stopped",
        await timePause(page, " site", () => clew.stopWorker()),
      );
    }
    await page.close();
  }
} finally {
  await clew.close();
}

const index = await loadIndex();
for (const { url, description } of entries) {
  const start = performance.now();
  classifyPage(index, pageOfEntry({ description }), { url });
  times.note("classifying the entry alone, in Node", performance.now() - start);
}
times.print();
