import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { readCatalogueJson } from "../../lib/exchange/catalogue-json.ts";
import { readCorrections } from "../../lib/features/corrections/store.ts";
import { readOwnCategories } from "../../lib/store/user-categories.ts";
import { userDatabase } from "../../lib/store/user-database.ts";
import { undoEdit } from "../../lib/store/user-edits.ts";
import { importPart } from "../../lib/store/user-exchange.ts";
import { findLink } from "../../lib/store/user-links.ts";
import { storePage } from "../../lib/store/user-pages.ts";
import { findKeys, findLinks } from "../../lib/store/user-search.ts";
import { readSetting } from "../../lib/store/user-settings.ts";
import { readTallies } from "../../lib/store/user-tallies.ts";
import { BREAD, CHESS, pageOf } from "./builders.ts";

// The two fixtures are what version 1 wrote. Every later release must open them, so they never change.
const fixture = (name) => readFileSync(`test/fixtures/catalogue/${name}`, "utf8");

/** Writes the database with plain IndexedDB, as a browser would have left it. */
function restoreDatabase() {
  const { name, version, stores } = JSON.parse(fixture("database-v1.json"));
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const { name, keyPath, indexes, rows } of stores) {
      const store = request.result.createObjectStore(name, { keyPath });
      for (const index of indexes) store.createIndex(index, index);
      for (const row of rows) store.put(row);
    }
  };
  return new Promise((resolve) => request.addEventListener("success", () => resolve(request.result.close())));
}

const importExport = () =>
  importPart(readCatalogueJson(fixture("export-v1.json")), { fileName: "", done: 1, total: 1 });

beforeEach(() => userDatabase.delete({ disableAutoOpen: false }));

test.each([
  ["database", restoreDatabase],
  ["export", importExport],
])("a version-1 %s opens with all that the user gathered and decided", async (_, open) => {
  await open();
  expect(await findLinks({}, 10)).toMatchObject([
    { url: "https://gambits.example/", category: CHESS, sites: 2 },
    {
      url: "https://rooks.example/",
      category: "Games/Board_Games/Chess/Streams",
      contexts: [{ listedIn: expect.any(String) }],
    },
    { url: "https://moved.example/", category: BREAD, choice: { kind: "moved" } },
    { url: "https://vague.example/", isDoubtful: true },
    { url: "https://kept.example/", category: CHESS, choice: { kind: "kept" } },
    {
      url: "https://crème.example/Brûlée",
      bookmarks: [{ folders: ["Bar", "Food"], tags: ["sweet"], addedAt: 1709596800000 }],
    },
  ]);
  expect(await readTallies()).toContainEqual([CHESS, 2, 0]);
  expect(await readOwnCategories()).toEqual(["Games/Board_Games/Chess/Streams"]);
  expect(await readCorrections()).toMatchObject([{ path: BREAD, keywords: [["rye", 1]] }]);

  await storePage(pageOf("https://list.example/links", ["https://deleted.example/"]));
  expect(await findKeys({ query: "example" })).toHaveLength(5);
  expect(await findLink("gambits.example")).toMatchObject({ sites: 1 });
});

test("a version-1 database keeps its settings, and its last edit can be undone", async () => {
  await restoreDatabase();
  expect(await readSetting("catalogue:folding", undefined)).toEqual({ depth: 3, fewest: 2 });
  await undoEdit();
  expect(await findLink("deleted.example")).toMatchObject({ category: CHESS });
});
