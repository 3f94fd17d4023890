import { parseArgs } from "node:util";
import type { Page } from "puppeteer-core";
import { classifyPage } from "../lib/classify/classify.ts";
import { DEFAULT_CORPUS, readDevSet } from "../lib/eval/dev-sets.ts";
import { pageOfEntry } from "../lib/pageparse/entry.ts";
import { loadIndex } from "../lib/sources/index-folder.ts";
import { answered, EDITOR_FORM, editorAddress, enter, press, TO_PANEL } from "../test/assistant/forms.ts";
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

/** Sets `took` to the time from the last key until the panel has changed and is no longer busy. */
const STOPWATCH = `{
  const view = document.querySelector("clew-assistant").shadowRoot.querySelector(".assistant");
  let stop;
  const start = ({ timeStamp }) => {
    globalThis.took = new Promise((resolve) => (stop = () => resolve(performance.now() - timeStamp)));
  };
  addEventListener("keydown", start, true);
  new MutationObserver(() => view.ariaBusy === "false" && stop?.())
    .observe(view, { attributeFilter: ["aria-busy"], childList: true, subtree: true });
}`;

/** Pastes all but the last letter, types that, and gives the time until the suggestions follow. */
async function timePause(page: Page, text: string, before?: () => Promise<void>): Promise<number> {
  await page.keyboard.sendCharacter(text.slice(0, -1));
  await answered(page);
  await before?.();
  await page.keyboard.type(/[ -~]$/.test(text) ? text.slice(-1) : " x");
  return (await page.evaluate("took")) as number;
}

const times = new Times();
const clew = await startSettled();
try {
  for (const [place, { url, description = "", categories }] of entries.entries()) {
    const page = await enter(await clew.visit(editorAddress(encodeURI(categories[0])), EDITOR_FORM), { url });
    await page.evaluate(STOPWATCH);
    await page.focus("textarea");
    const middle = description.lastIndexOf(" ", description.length / 2);
    const halves = middle > 1 ? [description.slice(0, middle), description.slice(middle)] : [description];
    for (const half of halves) times.note("last key to suggestions", await timePause(page, half.trimEnd()));
    if ((await page.$("pierce/[data-path]")) !== null) {
      await press(page, TO_PANEL, "ArrowRight");
      times.note("right arrow to the neighbours", (await page.evaluate("took")) as number);
      await press(page, "Escape", "Escape");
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
