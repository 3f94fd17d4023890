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

const topOf = (page, selector) =>
  page.$eval(selector, (each) => Math.round(each.getBoundingClientRect().top));

test("a link in the manual leads to its heading on another page", async () => {
  const page = await clew.open("help");
  await page.locator('article a[href="#help/editing/suggest-a-site"]').click();
  await page.waitForSelector("h3::-p-text(Suggest a site)");
  await expect.poll(() => topOf(page, "h3::-p-text(Suggest a site)")).toBeCloseTo(0);
});

test("the contents stay in view, and lead to the open page's sections again and again", async () => {
  const page = await clew.open("help/reference");
  const section = await page.waitForSelector("nav a::-p-text(Exports)");
  for (let time = 0; time < 2; time++) {
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(1000);
    expect(await section.isIntersectingViewport({ threshold: 1 })).toBe(true);
    await section.click();
    await expect.poll(() => topOf(page, "h3::-p-text(Exports)")).toBeCloseTo(0);
  }
});

test("the welcome page asks for nothing until its page to try is opened, where a click works", async () => {
  const welcome = await clew.open("welcome");
  const link = await welcome.waitForSelector("ol a");
  const url = await link.evaluate(({ href }) => href);
  expect(await accessibilityFaults(welcome)).toEqual([]);
  expect(clew.web.asked).toEqual([]);

  clew.web.serve(url, readFileSync("assets/sample.html", "utf8"));
  await link.click();
  const page = await clew.opened(url);
  await page.waitForSelector("h1");
  expect(await textOf(await clew.click(page), ".answer")).toContain("Bees");
  expect(clew.web.asked).toEqual([url]);
});
