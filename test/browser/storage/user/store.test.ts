import "fake-indexeddb/auto";
import fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { userDatabase as db } from "../../../../lib/browser/storage/user/database.ts";
import { editLinks, keepLink, undoEdit } from "../../../../lib/browser/storage/user/edits.ts";
import { importPart, readCatalogue } from "../../../../lib/browser/storage/user/exchange.ts";
import { eraseAll, forgetSite } from "../../../../lib/browser/storage/user/forget.ts";
import { findLink, findLinkOfPage } from "../../../../lib/browser/storage/user/links.ts";
import { storePage } from "../../../../lib/browser/storage/user/pages.ts";
import { findKeys, findLinks } from "../../../../lib/browser/storage/user/search.ts";
import { readSetting, writeSetting } from "../../../../lib/browser/storage/user/settings.ts";
import { readTallies } from "../../../../lib/browser/storage/user/tallies.ts";
import {
  catalogueJson,
  catalogueOfLinks,
  readCatalogueJson,
} from "../../../../lib/catalogue/formats/catalogue-json.ts";
import { linksOfPage, MOST_LINKS_OF_PAGE } from "../../../../lib/catalogue/links/gathered-page.ts";
import { MOST_CONTEXTS } from "../../../../lib/catalogue/links/merge.ts";
import { BREAD, bookmarked, CHESS, pageOf } from "../../../support/links.ts";

const DELETE = { kind: "delete" };
const moveTo = (category) => ({ kind: "move", category });
const importAll = (catalogue) => importPart(catalogue, { fileName: "file", done: 1, total: 1 });
const places = async () =>
  Object.fromEntries((await db.links.toArray()).map(({ key, category }) => [key, category]));
const everything = async () => JSON.stringify(await Promise.all(db.tables.map((table) => table.toArray())));

beforeEach(eraseAll);

test("a second visit replaces the first", async () => {
  await storePage(pageOf("https://list.org/", ["a.org"], ["b.org"]));
  await storePage(pageOf("http://www.list.org/index.html", ["a.org", BREAD], ["c.org"]));
  expect(await places()).toEqual({ "a.org": BREAD, "c.org": CHESS });
  expect((await findLink("a.org")).contexts).toHaveLength(1);
});

test("three pages of one site count less than two independent sites, and rank below them", async () => {
  for (const host of ["one.org/1", "one.org/2", "blog.one.org"])
    await storePage(pageOf(host, ["x.org", BREAD, 1], ["a.org"]));
  for (const host of ["two.org", "three.org"]) await storePage(pageOf(host, ["x.org", CHESS, 1], ["z.org"]));
  const rows = await findLinks({}, 10);
  expect(rows.map(({ key, sites }) => [key, sites])).toEqual([
    ["x.org", 3],
    ["z.org", 2],
    ["a.org", 1],
  ]);
  expect(rows[0]).toMatchObject({ category: "Games/Board_Games", isDoubtful: true });
  expect(rows[0].confidence).toBeCloseTo(2 / (2 + Math.sqrt(3)), 3);
});

test("a scope takes a branch, the doubtful links, or those with all of some words", async () => {
  await storePage(
    pageOf("list.org", ["a.org", "Games/Go"], ["b.org", "Games/Golf"], ["c.org", "Games/Go/Clubs", 0.3]),
  );
  await importAll(
    catalogueOfLinks([bookmarked("d.org", { path: BREAD, folders: ["Bäckerei"], tags: ["__proto__"] })]),
  );
  expect(await findKeys({ within: "Games/Go" })).toEqual(["a.org", "c.org"]);
  expect(await findKeys({ doubtful: "gathered" })).toEqual(["c.org"]);
  expect(await findKeys({ query: "GOLF links" })).toEqual(["b.org"]);
  expect(await findKeys({ query: "backer __proto__" })).toEqual(["d.org"]);
  expect(await findKeys({ query: "constructor" })).toEqual([]);
});

test("a long list is read to its end, or only as far as asked", async () => {
  await storePage(pageOf("list.org", ...Array.from({ length: 150 }, (_, n) => [`n${n}.org`])));
  expect(new Set(await findKeys({})).size).toBe(150);
  expect(await findLinks({}, 120)).toHaveLength(120);
});

test("moves and deletions survive a revisit, a bookmarks file and an older export", async () => {
  const page = pageOf("list.org", ["moved.org"], ["deleted.org"]);
  await storePage(page);
  await editLinks(["moved.org", "deleted.org"], moveTo("Arts"));
  const older = await readCatalogue();
  await editLinks(["moved.org"], moveTo(BREAD));
  await editLinks(["deleted.org"], DELETE);

  expect(await storePage(page)).toBe(1);
  expect(
    await importAll(catalogueOfLinks([bookmarked("https://www.deleted.org/"), bookmarked("moved.org")])),
  ).toEqual(["deleted.org"]);
  expect(await importAll(older)).toEqual(["deleted.org"]);
  await storePage(pageOf("list.org"));
  expect(await places()).toEqual({ "moved.org": BREAD });
});

test("a file's deletions remove what was only gathered here, and nothing that the user holds", async () => {
  await storePage(pageOf("list.org", ["gathered.org"]));
  await keepLink(bookmarked("kept.org"));
  await importAll({ ...catalogueOfLinks([]), deleted: ["gathered.org", "kept.org"] });
  expect(await readCatalogue()).toMatchObject({ links: [{ url: "kept.org" }], deleted: ["gathered.org"] });
});

test.each([moveTo(BREAD), { kind: "accept" }, DELETE])("undo takes back %j", async (edit) => {
  await storePage(pageOf("list.org", ["a.org"], ["b.org", CHESS, 0.3]));
  const before = await everything();
  await editLinks(["a.org", "b.org", "unknown.org"], edit);
  expect(await findKeys({ doubtful: "gathered" })).toEqual([]);
  await undoEdit();
  expect(await everything()).toBe(before);
});

test("undo leaves what was gathered since", async () => {
  await storePage(pageOf("one.org", ["a.org"]));
  await editLinks(["a.org"], moveTo(BREAD));
  await storePage(pageOf("two.org", ["a.org"]));
  await undoEdit();
  expect(await findLink("a.org")).toMatchObject({ category: CHESS, sites: 2 });
});

test("keeping a page brings it back from deletion, and a doubtful one waits for review", async () => {
  await storePage(pageOf("list.org", ["a.org"]));
  await editLinks(["a.org"], DELETE);
  await keepLink(bookmarked("a.org", { path: BREAD }));
  await keepLink(bookmarked("b.org", { chance: 0.2 }));
  await storePage(pageOf("list.org", ["a.org", CHESS, 1]));
  expect(await findLink("a.org")).toMatchObject({ category: BREAD, sites: 1, choice: { kind: "kept" } });
  expect(await findKeys({ doubtful: "own" })).toEqual(["b.org"]);
});

test("past the store's cap the oldest page goes, but not what the user kept or moved", async () => {
  await storePage(pageOf("old.org", ["lost.org"], ["moved.org"], ["kept.org"]), 1, 4);
  await editLinks(["moved.org"], moveTo(BREAD));
  await keepLink(bookmarked("kept.org"));
  await storePage(pageOf("new.org", ["a.org"], ["b.org"]), 2, 4);
  expect(await db.links.toCollection().primaryKeys()).toEqual(["a.org", "b.org", "kept.org", "moved.org"]);
});

test("a page's links and a link's contexts are capped, and one site cannot crowd out another", async () => {
  await storePage(pageOf("lone.org", ["a.org"]), 1);
  for (let n = 0; n <= MOST_CONTEXTS; n++) await storePage(pageOf(`busy.org/${n}`, ["a.org"]), 2 + n);
  expect(await findLink("a.org")).toMatchObject({ sites: 2, contexts: { length: MOST_CONTEXTS } });
  const many = Array.from({ length: MOST_LINKS_OF_PAGE + 1 }, (_, n) => [`n${n}.org`]);
  expect(linksOfPage(pageOf("long.org", ...many), 1).size).toBe(MOST_LINKS_OF_PAGE);
});

test("forgetting a site leaves no trace of it, and leaves its neighbours", async () => {
  await storePage(pageOf("blog.secret.org/links", ["only.org"], ["both.org"], ["held.org"]), 1);
  await editLinks(["held.org"], moveTo(BREAD));
  await storePage(
    pageOf("open.org", ["both.org"], ["secret.org/a"], ["secret.org/b"], ["secret.org.uk"]),
    2,
    4,
  );
  await storePage(pageOf("secret.org", ["only.org"], ["both.org"]));
  await keepLink(bookmarked("https://www.secret.org/kept"));
  await editLinks(["secret.org/b"], DELETE);
  await db.corrections.put({ key: "secret.org/c", path: CHESS, madeAt: 1 });

  await forgetSite("secret.org");
  expect(Object.keys(await places())).toEqual(["both.org", "held.org", "secret.org.uk"]);
  expect(await everything()).not.toMatch(/secret\.org(?!\.uk)/);
});

test.each([moveTo(BREAD), DELETE])("forgetting a site leaves the rest of %j to be undone", async (edit) => {
  await storePage(pageOf("open.org", ["both.org"], ["secret.org/a"]));
  await storePage(pageOf("secret.org", ["both.org"], ["only.org"]));
  await editLinks(["both.org", "only.org", "secret.org/a"], edit);
  await forgetSite("secret.org");
  expect(await db.notices.get("edit")).toMatchObject({ edit, count: 2 });
  expect(await everything()).not.toContain("secret.org");
  await undoEdit();
  expect(await places()).toEqual({ "both.org": CHESS });
  expect(await db.deletions.count()).toBe(0);
});

test("a bookmark that is imported again gains what is new and loses nothing", async () => {
  const first = { title: "Rye", description: "A note", tags: ["bread"], addedAt: 20 };
  await importAll(catalogueOfLinks([bookmarked("a.org", { ...first, path: BREAD })]));
  await importAll(catalogueOfLinks([bookmarked("a.org", { title: "" })]));
  expect(await findLink("a.org")).toMatchObject({ category: BREAD, bookmarks: [first] });
  await importAll(catalogueOfLinks([bookmarked("a.org", { title: "Rye", tags: ["rye"], addedAt: 10 })]));
  expect((await findLink("a.org")).bookmarks).toMatchObject([
    { ...first, tags: ["bread", "rye"], addedAt: 10 },
  ]);
  await importAll(catalogueOfLinks([bookmarked("a.org", { title: "Loaf" })]));
  expect((await findLink("a.org")).bookmarks).toMatchObject([{ title: "Rye" }, { title: "Loaf" }]);
});

test("a page finds its bookmark with a token parameter, and else the link without it", async () => {
  await importAll(catalogueOfLinks([bookmarked("https://a.org/?token=abc"), bookmarked("https://a.org/")]));
  expect((await findLinkOfPage("https://a.org/?token=abc")).url).toBe("https://a.org/?token=abc");
  expect((await findLinkOfPage("https://a.org/?token=other")).url).toBe("https://a.org/");
});

test("erasing leaves only the settings", async () => {
  await writeSetting("colour", "red");
  await storePage({ ...pageOf("list.org", ["a.org"], ["b.org"]), ownCategory: "Arts/New" });
  await editLinks(["a.org"], DELETE);
  await eraseAll();
  expect(await everything()).not.toMatch(/org|Arts|Games/);
  expect(await readSetting("colour", "")).toBe("red");
});

test("a change that fills the disk says so, and stores nothing", async () => {
  await storePage(pageOf("list.org", ["a.org"]));
  const before = await everything();
  const { put } = IDBObjectStore.prototype;
  const full = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (...args) {
    if (this.name === "notices") throw new DOMException("", "QuotaExceededError");
    return put.apply(this, args);
  });
  await expect(editLinks(["a.org"], DELETE)).rejects.toThrow(/disk is full/);
  full.mockRestore();
  expect(await everything()).toBe(before);
});

const host = fc.constantFrom("a.org", "b.org", "b.org/page", "constructor.org", "__proto__");
const path = fc.constantFrom(CHESS, BREAD, "Games", "__proto__/constructor");
const action = fc.oneof(
  fc.tuple(host, fc.array(fc.tuple(host, path, fc.constantFrom(0.3, 0.9)))).map(
    ([url, links]) =>
      () =>
        storePage(pageOf(url, ...links), Date.now(), 6),
  ),
  fc
    .tuple(fc.array(host), fc.oneof(path.map(moveTo), fc.constantFrom(DELETE, { kind: "accept" })))
    .map((args) => () => editLinks(...args)),
  fc.tuple(host, path).map(
    ([url, path]) =>
      () =>
        keepLink(bookmarked(url, { path })),
  ),
  fc.constantFrom(undoEdit, () => forgetSite("b.org")),
);

test("after any actions the counts match the links, and an export imports back whole, twice over", async () => {
  const property = fc.asyncProperty(fc.array(action, { maxLength: 12, size: "max" }), async (actions) => {
    await eraseAll();
    for (const act of actions) await act();
    const rows = await db.links.toArray();
    const counted = [...new Set(rows.map(({ category }) => category))].map((category) => {
      const own = rows.filter((row) => row.category === category);
      return [category, own.length, own.filter(({ isDoubtful }) => isDoubtful).length];
    });
    expect((await readTallies()).sort()).toEqual(counted.sort());

    const catalogue = await readCatalogue();
    await eraseAll();
    for (const _ of [1, 2]) await importAll(readCatalogueJson([...catalogueJson(catalogue)].join("")));
    expect(await readCatalogue()).toEqual(catalogue);
    expect(await db.links.toArray()).toEqual(rows);
  });
  await fc.assert(property, { seed: 3, numRuns: 30 });
});

test.each([moveTo(BREAD), DELETE])("a bare link from JSON outlasts %j undone, and a visit", async (edit) => {
  await importAll(catalogueOfLinks([{ url: "https://a.org/", title: "Mine", contexts: [], bookmarks: [] }]));
  await editLinks(["a.org"], edit);
  await undoEdit();
  await storePage(pageOf("list.org", ["a.org"], ["b.org"]));
  expect((await findLink("a.org")).confidence).toBe((await findLink("b.org")).confidence);
  await storePage(pageOf("list.org"));
  expect(await findLink("a.org")).toMatchObject({ title: "Mine", category: "" });
});

test("forgetting a site takes back the titles that its pages gave to other links", async () => {
  const page = pageOf("secret.org", ["both.org"], ["moved.org"], ["mine.org"], ["deleted.org"]);
  await storePage({ ...page, links: page.links.map((link) => ({ ...link, contextPath: ["My clinic"] })) });
  await storePage(pageOf("open.org", ["both.org"], ["deleted.org"]));
  await keepLink(bookmarked("mine.org"));
  await editLinks(["moved.org"], moveTo(BREAD));
  await editLinks(["deleted.org"], DELETE);
  await forgetSite("secret.org");
  expect(await everything()).not.toContain("clinic");
  expect((await db.links.toArray()).map(({ title }) => title)).toEqual(["About both.org", "My mine.org", ""]);
});

test("forgetting a site removes it from other bookmarks, and from entries that redirect to it", async () => {
  const gone = [
    "view-source:https://www.secret.org/a",
    "about:reader?url=https%3A%2F%2Fsecret.org%2Fa",
    "javascript:open('//secret.org/add?'+location)",
    `https://ann@secret.org/${"a".repeat(9000)}`,
  ];
  const staying = ["file:///notes/secret.org.uk", "view-source:https://secret.org.uk/"];
  const extras = [...gone, ...staying].map((url) => ({
    kind: "bookmark",
    url,
    title: "",
    folders: [],
    tags: [],
  }));
  await importAll(catalogueOfLinks([], [...extras, { kind: "folder", title: "A", folders: [], tags: [] }]));
  const movedTo = (id, url) => ({ id, url: "old.org", reading: { movedTo: url }, review: {} });
  await db.queue.bulkPut([movedTo(1, "https://secret.org/"), movedTo(2, "https://open.org/")]);

  await forgetSite("secret.org");
  expect((await readCatalogue()).extras.map(({ url, title }) => url ?? title)).toEqual([...staying, "A"]);
  expect(await db.queue.toArray()).toEqual([{ id: 1, url: "old.org" }, movedTo(2, "https://open.org/")]);
});

test("Forget drops the queue's reviews that rest on the site's pages, and keeps the decisions", async () => {
  await storePage(pageOf("https://secret.org/links", ["https://a.org/"]));
  const rowOn = (id, key, note) => ({
    id,
    key,
    url: `https://${key}/`,
    decision: { kind: "keep" },
    reading: { state: "alive" },
    review: { notes: [note] },
  });
  const rows = [
    rowOn(1, "a.org", "Linked as ‘A’ on open.org and 1 other site."),
    rowOn(2, "b.org", "Linked as ‘B’ on blog.secret.org."),
    rowOn(3, "c.org", "Linked as ‘C’ on open.org."),
  ];
  await db.queue.bulkPut(rows);

  await forgetSite("secret.org");
  const unchecked = (row) => ({ ...row, review: undefined, reading: { state: "alive", isOld: true } });
  expect(await db.queue.toArray()).toEqual([unchecked(rows[0]), unchecked(rows[1]), rows[2]]);
  expect(await everything()).not.toContain("secret.org");
});
