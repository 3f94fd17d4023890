import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { readPageEntries } from "../../../../lib/browser/features/queue/page-entries.ts";
import { savedDom } from "../../../../lib/core/pageparse/saved-dom.ts";
import { DEFAULT_CORPUS, readDevSet } from "../../../../lib/node/eval/dev-sets.ts";
import { categoryPage, LISTINGS, QUEUE_URL, queuePage } from "../../../support/directory-pages.ts";
import { CHESS_PATH } from "../../../support/pages.ts";

const entriesOf = (listings) =>
  listings.map(([url, title, description]) => ({ url, title, description, category: CHESS_PATH }));
const ENTRIES = entriesOf(LISTINGS);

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
