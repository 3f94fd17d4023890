import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { readPageEntries } from "../../../../lib/browser/features/queue/page-entries.ts";
import { readPastedEntries } from "../../../../lib/browser/features/queue/pasted-entries.ts";
import { misplacedFirst, numbered, queueCsv } from "../../../../lib/browser/features/queue/row.ts";
import { savedDom } from "../../../../lib/core/pageparse/saved-dom.ts";
import { DEFAULT_CORPUS, readDevSet } from "../../../../lib/node/eval/dev-sets.ts";
import { categoryPage, LISTINGS, QUEUE_URL, queuePage } from "../../../support/directory-pages.ts";
import { CHESS_PATH } from "../../../support/pages.ts";

const entriesOf = (listings) =>
  listings.map(([url, title, description]) => ({ url, title, description, category: CHESS_PATH }));
const ENTRIES = entriesOf(LISTINGS);
const rowsOf = (entries) => numbered(entries.map((entry, id) => ({ id, url: entry.url, entry })));

test("a category page gives each listing once, though Curlie prints it twice", () => {
  const list = readPageEntries(savedDom(categoryPage()), `https://curlie.org/en/${CHESS_PATH}`);
  expect(list).toEqual({ entries: ENTRIES, problems: [] });
});

test("a queue page gives an entry for each item, even one submitted twice, and none for its menu", () => {
  const listings = [LISTINGS[0], ...LISTINGS];
  expect(readPageEntries(savedDom(queuePage(listings)), QUEUE_URL).entries).toEqual(entriesOf(listings));
});

test.skipIf(!existsSync(DEFAULT_CORPUS))(
  "real directory pages give as many entries as they list",
  async () => {
    for (const { html, url, listings } of await readDevSet(DEFAULT_CORPUS, "directories")) {
      expect(readPageEntries(savedDom(html), url).entries, url).toHaveLength(listings.length);
    }
  },
);

test("a duplicate names the first entry with its address, however that is written", () => {
  expect(rowsOf(ENTRIES).map(({ duplicateOf }) => duplicateOf)).toEqual([undefined, undefined, undefined, 1]);
});

test("entries that differ in a route are not repeats, but those that differ in an anchor are", () => {
  const entries = ["#/chess", "#/bees", "", "#top"].map((end) => ({ url: `https://app.example/${end}` }));
  expect(rowsOf(entries).map(({ duplicateOf }) => duplicateOf)).toEqual([undefined, undefined, undefined, 3]);
});

test("the misplaced come first, the least plausible of them at the top, and the rest keep their order", () => {
  const fits = [
    ["yes", 0.9],
    ["unsure", 0.2],
    ["no", 0.001],
    ["yes", 0.5],
    ["no", 0],
  ];
  const rows = fits.map(([verdict, plausibility], number) => ({
    number,
    review: { fit: { verdict, plausibility } },
  }));
  expect(misplacedFirst(rows).map(({ number }) => number)).toEqual([4, 2, 1, 0, 3]);
});

test("the CSV opens in a spreadsheet without running anything, and can be pasted again", () => {
  const entries = [
    { ...ENTRIES[0], title: '=HYPERLINK("x")', description: 'Bücher, "new"\nand old' },
    ENTRIES[1],
  ];
  const csv = queueCsv(rowsOf(entries));
  expect(csv).toMatch(/^\ufeffnumber,url,title,description,category,/);
  expect(csv).toContain(`"'=HYPERLINK`);
  expect(readPastedEntries(csv)).toEqual({ entries, problems: [] });
});
