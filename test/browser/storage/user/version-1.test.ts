import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { readCorrections } from "../../../../lib/browser/features/corrections/store.ts";
import { readOwnCategories } from "../../../../lib/browser/storage/user/categories.ts";
import { userDatabase } from "../../../../lib/browser/storage/user/database.ts";
import { undoEdit } from "../../../../lib/browser/storage/user/edits.ts";
import { importPart, readCatalogue } from "../../../../lib/browser/storage/user/exchange.ts";
import { findLink } from "../../../../lib/browser/storage/user/links.ts";
import { storePage } from "../../../../lib/browser/storage/user/pages.ts";
import { findKeys, findLinks } from "../../../../lib/browser/storage/user/search.ts";
import { readSetting } from "../../../../lib/browser/storage/user/settings.ts";
import { readTallies } from "../../../../lib/browser/storage/user/tallies.ts";
import { readCatalogueJson } from "../../../../lib/catalogue/formats/catalogue-json.ts";
import { BREAD, bookmarked, CHESS, pageOf } from "../../../support/links.ts";

// The two fixtures are what version 1 wrote. Every later release must open them, so they never change.
const fixture = (name) => readFileSync(`test/fixtures/catalogue/${name}`, "utf8");

/** Writes the database with plain IndexedDB, as a browser would have left it. */
function restoreDatabase(more = {}) {
  const { name, version, stores } = JSON.parse(fixture("database-v1.json"));
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const { name, keyPath, indexes, rows } of stores) {
      const store = request.result.createObjectStore(name, { keyPath });
      for (const index of indexes) store.createIndex(index, index);
      for (const row of [...rows, ...(more[name] ?? [])]) store.put(row);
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

/** As version 1 stored a link. The upgrade works out the rest of a row that it changes. */
const rowOf = (key, link) => ({
  ...link,
  key,
  category: CHESS,
  isDoubtful: false,
  sites: 0,
  rank: [0, 0, `${CHESS}/`, key],
});
const seenOn = (page, url) => ({
  url,
  title: "Open",
  bookmarks: [],
  contexts: [{ page, contextPath: ["Open"], chances: bookmarked(url).bookmarks[0].chances, seenAt: 1 }],
});

test("the upgrade changes nothing in an ordinary database", async () => {
  await restoreDatabase();
  for (const { name, rows } of JSON.parse(fixture("database-v1.json")).stores) {
    // A link gains its search block, and its rank now tells whose doubt it is.
    const inAnyOrder = ({ links, counts, block: _, rank, ...row }) => ({
      ...row,
      rank: rank?.with(1, Math.sign(rank[1])),
      list: (links ?? counts)?.toSorted(),
    });
    // The deleted link is in no page's row now, and undoing its deletion enters it again.
    const isSame = name !== "pages" && name !== "totals";
    const found = (await userDatabase.table(name).toArray()).filter((row) => row.name !== "needs-wipe");
    if (isSame) expect(found.map(inAnyOrder)).toEqual(rows.map(inAnyOrder));
    else expect(found).toHaveLength(rows.length);
  }
});

const [chess, bread] = [
  bookmarked("https://app.org/#/chess"),
  bookmarked("https://app.org/#/bread", { path: BREAD }),
];
const SHARED_ROW = rowOf("app.org", {
  ...chess,
  bookmarks: [...chess.bookmarks, ...bread.bookmarks],
  choice: { kind: "moved", category: "Games/Puzzles", madeAt: 1 },
});
const CORRECTION = { key: "app.org", url: "https://app.org/#/go", path: CHESS, madeAt: 1 };

test.each([
  ["database", () => restoreDatabase({ links: [SHARED_ROW], corrections: [CORRECTION] })],
  [
    "export",
    () => {
      const file = { format: "clew-catalogue", version: 1, links: [SHARED_ROW], corrections: [CORRECTION] };
      return importPart(readCatalogueJson(JSON.stringify(file)));
    },
  ],
])("routes that shared a row in a version-1 %s each get their own", async (_, open) => {
  await open();
  expect(await findLinks({ query: "app.org" }, 10)).toMatchObject([
    { key: "app.org#/chess", category: "Games/Puzzles", bookmarks: chess.bookmarks },
    { key: "app.org#/bread", category: BREAD, bookmarks: bread.bookmarks },
  ]);
  expect(await readTallies()).toContainEqual(["Games/Puzzles", 1, 0]);
  expect(await userDatabase.corrections.get("app.org#/go")).toMatchObject({ path: CHESS });
});

test("the upgrade removes gathered secrets and private pages, and leaves the user's own bookmarks", async () => {
  const magic = "https://shop.org/login/magic?code=hunter2hunter2&email=ann@example.org";
  const own = "https://files.org/share?token=mine1234mine";
  const title = "bank.org/report?token=hunter2hunter2";
  await restoreDatabase({
    links: [
      rowOf("shop.org/login/magic?code=hunter2hunter2", seenOn("https://list.example/links", magic)),
      rowOf("clinic.org", seenOn("https://www.google.com/search?q=hunter2", "https://clinic.org/")),
      rowOf("bank.org/report", bookmarked("https://bank.org/report", { title })),
      rowOf("files.org/share?token=mine1234mine", bookmarked(own, { title: own })),
    ],
    deletions: [{ key: "shop.org/reset?token=hunter2hunter2" }],
    pages: [{ key: "google.com/search?q=hunter2", seenAt: 1, links: ["clinic.org"] }],
    corrections: [{ key: "bank.org/report", url: "https://bank.org/report", title, path: CHESS, madeAt: 1 }],
  });
  const tables = await Promise.all(userDatabase.tables.map((table) => table.toArray()));
  expect(JSON.stringify(tables)).not.toMatch(/hunter2|clinic/);
  expect((await readCatalogue()).links).toHaveLength(8);
  expect(await findLink(own)).toMatchObject({ title: own });
  expect(await readSetting("needs-wipe", false)).toBe(true);
});

test("the upgrade keeps a link that came from JSON with only an address and a title", async () => {
  const link = { url: "https://bare.org/", title: "Mine", contexts: [], bookmarks: [] };
  await restoreDatabase({ links: [rowOf("bare.org", link)] });
  expect(await findLink(link.url)).toMatchObject({ title: "Mine" });
});
