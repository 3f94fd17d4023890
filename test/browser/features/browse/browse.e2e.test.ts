import { afterAll, beforeAll, expect, test } from "vitest";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import { CHESS_PATH } from "../../../support/pages.ts";
import { accessibilityFaults, textOf } from "../../../support/views.ts";

let clew: ChromiumSession;
beforeAll(async () => {
  clew = await startChromium();
});
afterAll(() => clew?.close());

const arriveAt = (page, path) => page.waitForSelector(`[data-category="${path}"]`);

async function open(path = "") {
  const page = await clew.open(`browse/${path}`);
  await page.waitForSelector("[data-category]");
  return page;
}

test("the tree is walked down, up and back, with keywords, size and example sites on the way", async () => {
  const page = await open();
  for (const path of ["Recreation", "Recreation/Pets", "Recreation/Pets/Cats"]) {
    await page.click(`.children a[href="#browse/${path}"]`);
    await arriveAt(page, path);
  }
  expect(await textOf(page, ".size")).toMatch(/^[\d,]+ sites.* subcategories$/);
  expect(await textOf(page, ".keywords li")).toMatch(/^cats?0\.\d+$/);
  expect(await textOf(page, ".distinctive")).toMatch(/kitten|cattery|feline/);
  expect(await textOf(page, ".examples li")).toMatch(/^[\w.-]+\.\w+$/);
  const widths = await page.$$eval(".bar", (bars) => bars.map((bar) => bar.offsetWidth));
  expect(widths[0]).toBeGreaterThan(widths.at(-1));
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.click('h2 a[href="#browse/Recreation"]');
  await arriveAt(page, "Recreation");
  await page.goBack();
  await arriveAt(page, "Recreation/Pets/Cats");
  expect(clew.web.asked).toEqual([]);
});

test("search answers as you type, and the keyboard opens a result's children and picks one", async () => {
  const page = await open();
  await page.keyboard.type("ches");
  await page.waitForSelector(`[aria-busy=false] [aria-selected=true][data-option="${CHESS_PATH}"]`);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press("ArrowRight");
  const child = await page.waitForSelector(`[aria-busy=false] [data-option^="${CHESS_PATH}/"]`);
  const path = await child.evaluate((option) => option.dataset.option);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await arriveAt(page, path);
});

test("Enter straight after the last letter picks what was typed, even if the worker has gone", async () => {
  const page = await open();
  await clew.stopWorker();
  await page.keyboard.type("saxophone\n");
  await arriveAt(page, "Arts/Music/Instruments/Winds/Woodwinds/Saxophone");
});

test("it says when nothing is found, and shows the nearest category for an unknown path", async () => {
  const page = await open("Games/<b>Gone");
  expect(await textOf(page, ".notice")).toContain("no Games/<b>Gone.");
  await arriveAt(page, "Games");
  await page.keyboard.type("qqqzzzxxx");
  await expect.poll(() => textOf(page, ".category-picker")).toContain("No category");
  expect(await accessibilityFaults(page)).toEqual([]);
});
