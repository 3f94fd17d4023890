import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import { accessibilityFaults, textOf } from "../../../support/views.ts";

let clew: ChromiumSession;
beforeAll(async () => {
  clew = await startChromium();
});
afterAll(() => clew?.close());

test.each([
  ["Privacy", ["activeTab"]],
  ["Credits", ["Curlie", "WordNet"]],
  // One library of the pages, and one of the worker alone.
  ["Licences", [readFileSync("LICENSE", "utf8").trim(), "preact", "eld"]],
])("%s is a click away from any tab, offline", async (link, texts) => {
  const page = await clew.open("index");
  await page.click(`footer a::-p-text(${link})`);
  for (const text of texts) await expect.poll(() => textOf(page, "article")).toContain(text);
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(clew.web.asked).toEqual([]);
});

test("a link in the manual leads to its heading on another page", async () => {
  const page = await clew.open("help");
  await page.locator('article a[href="#help/browsing/corrections"]').click();
  const heading = await page.waitForSelector("h3#corrections");
  await expect
    .poll(() => heading.evaluate((each) => Math.abs(each.getBoundingClientRect().top)))
    .toBeLessThan(1);
});
