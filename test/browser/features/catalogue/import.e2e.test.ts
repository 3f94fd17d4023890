import { readFileSync } from "node:fs";
import type { Page } from "puppeteer-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { chooseFile, importFile } from "../../../support/catalogue-tab.ts";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import { xlsxOf } from "../../../support/spreadsheet.ts";
import { accessibilityFaults, clickButton, textOf } from "../../../support/views.ts";

const fixture = (name) => readFileSync(`test/fixtures/files/${name}`);

let clew: ChromiumSession;
let tab: Page;
beforeAll(async () => {
  clew = await startChromium();
  tab = await clew.open("catalogue");
});
afterAll(() => clew?.close());

test("an unused column is named, and can be given a role afterwards", async () => {
  const file = "url,title,Memo\nhttps://memo.example/,,Queen rearing";
  expect(await importFile(clew, tab, "memo.csv", file)).toContain(
    "Imported 1 link from memo.csv. Not used: Memo.",
  );
  await tab.waitForSelector('[data-key="memo.example"]');
  await clickButton(tab, "Choose columns…");
  await (await tab.waitForSelector("dialog th:nth-child(3) select")).select("title");
  await tab.click("dialog .primary");
  await tab.waitForSelector('[data-key="memo.example"] ::-p-text(Queen rearing)');
});

test("columns that are not clear are shown before anything is imported", async () => {
  await chooseFile(
    clew,
    tab,
    "fi.csv",
    "Osoite;Otsikko;Kuvaus\nhttps://fi.example/;Mehiläiset;Hunajaa myydään",
  );
  await tab.waitForSelector("dialog .column-preview");
  expect(await tab.$$eval("dialog select", (all) => all.map(({ value }) => value))).toEqual([
    "url",
    "title",
    "description",
  ]);
  expect(await tab.$('[data-key="fi.example"]')).toBeNull();
  expect(await accessibilityFaults(tab, "dialog")).toEqual([]);
  await tab.click("dialog .primary");
  await tab.waitForSelector(".outcome");
  expect(await textOf(tab, ".outcome")).toBe("Imported 1 link from fi.csv.");
});

test.each([
  [
    "large.xlsx",
    xlsxOf([["url", "note"], ...["a", "b"].map((host) => [`${host}.example`, "Bees ".repeat(60_000)])]),
    /^Imported 2 links/,
  ],
  ["excel1252.csv", fixture("excel1252.csv"), /^Imported 2 links.*windows-1252/],
  ["table.md", fixture("table.md"), /^Imported 3 links/],
  ["feeds.opml", fixture("feeds.opml"), /^Imported 2 links/],
  ["duplicates.csv", fixture("duplicates.csv"), /^Imported 4 links.*3 links/],
  ["page.mhtml", fixture("page.mhtml"), /not imported. This is a web page/],
])("the reader of %s loads in the extension", async (name, content, outcome) => {
  expect(await importFile(clew, tab, name, content)).toMatch(outcome);
});
