import { parseArgs } from "node:util";
import type { Page } from "puppeteer-core";
import { DEFAULT_CORPUS, readDevSet } from "../lib/node/eval/dev-sets.ts";
import { ask } from "../test/support/messages.ts";
import { finished, storedRows } from "../test/support/queue.ts";
import { startSettled } from "./support/browser.ts";
import { Times } from "./support/figures.ts";

// Decides and scrolls a queue of `entries` in Chromium. The peer is a short queue, whose rows the long one repeats.
const { values } = parseArgs({
  options: {
    corpus: { type: "string", default: DEFAULT_CORPUS },
    rows: { type: "string", default: "5000" },
  },
});
const SHORT_ROWS = 100;
const DECISIONS = 40;
const SCROLLED_FRAMES = 120;
/** In pixels a frame: a quick flick. */
const SCROLL_SPEED = 150;

/** `drawn` resolves to the time from the next key until the frame after it has been drawn. */
const TIME_KEY = `void (globalThis.drawn = new Promise((resolve) => addEventListener("keydown", ({ timeStamp }) =>
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp))), { once: true })))`;
const TIME_SCROLLING = `(async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const times = [];
  for (let last = await frame(); times.length < ${SCROLLED_FRAMES}; ) {
    document.querySelector(".row-list").scrollTop += times.length % 40 < 20 ? ${SCROLL_SPEED} : -${SCROLL_SPEED};
    const now = await frame();
    times.push(now - last);
    last = now;
  }
  return times;
})()`;

const times = new Times();

async function work(page: Page, rows: number): Promise<void> {
  await page.focus("[role=grid]");
  for (let count = 0; count < DECISIONS; count++) {
    await page.evaluate(TIME_KEY);
    await page.keyboard.press("k");
    times.note(`key to the next row, ${rows} rows`, Number(await page.evaluate("drawn")));
  }
  times.note(`a frame while scrolling, ${rows} rows`, ...((await page.evaluate(TIME_SCROLLING)) as number[]));
}

const entries = (await readDevSet(values.corpus, "entries")).slice(0, SHORT_ROWS);
const rows = Number(values.rows);
const clew = await startSettled();
try {
  const page = await clew.open("queue");
  const drafts = entries.map(({ url, description = "", categories }) => ({
    entry: { url, title: "", description, category: categories[0] },
  }));
  await ask(page, "queue:add", { entries: drafts });
  let start = performance.now();
  await page.reload();
  await finished(page);
  times.note("checking, for each entry", (performance.now() - start) / SHORT_ROWS);
  const checked = await storedRows(page);
  await work(page, SHORT_ROWS);

  const copies = Array.from({ length: rows - SHORT_ROWS }, (_, place) => {
    const { entry, review } = checked[place % SHORT_ROWS];
    return { entry: { ...entry, url: `https://copy${place}.example/` }, review };
  });
  await ask(page, "queue:add", { entries: copies });
  start = performance.now();
  await page.reload();
  await finished(page);
  times.note(`opening, ${rows} rows`, performance.now() - start);
  await work(page, rows);
} finally {
  await clew.close();
}
times.print();
for (const name of ["key to the next row", "a frame while scrolling"]) {
  console.log(
    `${name}, long to short: ${times.ratio(`${name}, ${rows} rows`, `${name}, ${SHORT_ROWS} rows`)}`,
  );
}
