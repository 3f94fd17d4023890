import "fake-indexeddb/auto";
import { beforeEach, expect, test } from "vitest";
import { userDatabase as db } from "../../../../lib/browser/storage/user/database.ts";
import { editLinks } from "../../../../lib/browser/storage/user/edits.ts";
import { importPart, readCatalogue } from "../../../../lib/browser/storage/user/exchange.ts";
import { countToForget, eraseAll, forgetSite } from "../../../../lib/browser/storage/user/forget.ts";
import { findLink } from "../../../../lib/browser/storage/user/links.ts";
import { storePage } from "../../../../lib/browser/storage/user/pages.ts";
import { changeFolding } from "../../../../lib/browser/storage/user/refile.ts";
import { nextRoughLinks, replaceRoughLinks } from "../../../../lib/browser/storage/user/rough-links.ts";
import { countToReview, findKeys } from "../../../../lib/browser/storage/user/search.ts";
import { readTallies } from "../../../../lib/browser/storage/user/tallies.ts";
import {
  catalogueJson,
  catalogueOfLinks,
  readCatalogueJson,
} from "../../../../lib/catalogue/formats/catalogue-json.ts";
import { chancesOf } from "../../../../lib/catalogue/links/chances.ts";
import { fileLinks } from "../../../../lib/catalogue/links/file-links.ts";
import { Folder, FULL_DEPTH } from "../../../../lib/catalogue/links/folders.ts";
import { beliefOf } from "../../../../lib/core/classify/belief.ts";
import { BREAD, bookmarked, CHESS, pageOf } from "../../../support/links.ts";

const UNFOLDED = { depth: FULL_DEPTH, fewest: 1 };
const sureOf = (path) => chancesOf(beliefOf([[path, 1]]));
const categoryOf = async (url) => (await findLink(url)).category;
const listIn = (path) =>
  storePage({
    url: `https://curlie.org/en/${path}`,
    links: [{ url: "a.org", contextPath: ["A"], belief: new Map(), listedIn: path }],
  });

beforeEach(async () => {
  await eraseAll();
  await changeFolding(UNFOLDED);
});

test("a link in another language is filed by topic, or by language at a switch, and a backup keeps both", async () => {
  const page = pageOf("liste.de", ["a.de", "World/Deutsch/Spiele"], ["old.de", "World/Deutsch/Spiele"]);
  page.links[0].topics = sureOf(CHESS);
  await storePage(page);
  const backup = [...catalogueJson(await readCatalogue())].join("");
  await eraseAll();
  await importPart(readCatalogueJson(backup));
  expect([await categoryOf("a.de"), await categoryOf("old.de")]).toEqual([CHESS, "World/Deutsch/Spiele"]);
  await changeFolding({ ...UNFOLDED, byLanguage: true });
  expect(await readTallies()).toEqual([["World/Deutsch/Spiele", 2, 0]]);
  await changeFolding(UNFOLDED);
  expect(await findKeys({ within: CHESS })).toEqual(["a.de"]);
});

test("a site that the directory lists several times is filed in each category, and counts once in any branch", async () => {
  const paths = [CHESS, "Games/Puzzles", BREAD];
  for (const path of paths) await listIn(path);
  await editLinks(["a.org"], { kind: "accept" });
  for (const within of ["", "Games", ...paths]) expect(await findKeys({ within })).toEqual(["a.org"]);
  const top = new Folder(await readTallies(), UNFOLDED);
  const [games, home] = top.children;
  expect([top, games, home, ...games.children].map(({ links }) => links)).toEqual([1, 1, 1, 1, 1]);
  expect(fileLinks((await readCatalogue()).links, UNFOLDED).map(({ folder }) => folder)).toEqual(paths);

  await editLinks(["a.org"], { kind: "move", category: "Arts" });
  expect(await readTallies()).toEqual([["Arts", 1, 0]]);
  expect(await findKeys({ within: "Home" })).toEqual([]);
});

test("each blog on a shared host counts as a site", async () => {
  for (const page of ["ann.wordpress.com/1", "ann.wordpress.com/2", "bob.wordpress.com"])
    await storePage(pageOf(page, ["a.org"]));
  expect(await findLink("a.org")).toMatchObject({ sites: 2 });
});

test("doubtful gathered links stay apart from the user's own, and Accept counts those without a category", async () => {
  await storePage(pageOf("list.org", ["gathered.org", CHESS, 0.3]));
  const bare = { url: "bare.org", title: "", contexts: [], bookmarks: [] };
  await importPart(catalogueOfLinks([bookmarked("own.org", { chance: 0.3 }), bare]));
  expect(await findKeys({ doubtful: "own" })).toEqual(["bare.org", "own.org"]);
  expect(await countToReview()).toBe(2);
  expect(await findKeys({ doubtful: "gathered" })).toEqual(["gathered.org"]);
  expect(await findKeys({ isUnfiled: true })).toEqual(["bare.org"]);
  expect(await editLinks(["bare.org", "own.org"], { kind: "accept" })).toBe(1);
});

test("a search follows additions, moves and removals across blocks", async () => {
  await storePage(pageOf("list.org", ...Array.from({ length: 250 }, (_, n) => [`n${n}x.org`])));
  expect(await db.blocks.count()).toBe(3);
  await editLinks(["n7x.org", "n207x.org"], { kind: "move", category: BREAD });
  await editLinks(["n107x.org"], { kind: "delete" });
  expect(await findKeys({ query: "07x" })).toEqual(["n207x.org"]);
  expect(await findKeys({ query: "brea" })).toEqual(["n207x.org", "n7x.org"]);
  expect(await findKeys({ query: "n7x n8x" })).toEqual([]);
  expect(await findKeys({ query: "n7x", within: CHESS })).toEqual([]);
});

test("links left at level 2 are deepened run by run, but not over a later visit", async () => {
  const page = pageOf("list.org", ["a.org", "Games/Board_Games"], ["b.org", "Games/Board_Games"]);
  await storePage({ ...page, roughRuns: [["a.org"], ["b.org"]] }, 1);
  await replaceRoughLinks(await nextRoughLinks(1), [{ chances: sureOf(CHESS) }]);
  expect(await categoryOf("a.org")).toBe(CHESS);
  const rest = await nextRoughLinks(1);
  expect(rest.links).toMatchObject([{ key: "b.org" }]);
  await storePage(pageOf("list.org", ["b.org", BREAD]), 2);
  await replaceRoughLinks(rest, [{ chances: sureOf(CHESS) }]);
  expect(await categoryOf("b.org")).toBe(BREAD);
  expect(await nextRoughLinks(1)).toBeUndefined();
});

test("Forget says how many links will go, and reaches those that wait to be deepened", async () => {
  await storePage(pageOf("blog.secret.org", ["only.org"], ["both.org"]));
  await storePage({ ...pageOf("open.org", ["both.org"], ["secret.org/a"]), roughRuns: [["secret.org/a"]] });
  expect(await countToForget("secret.org")).toEqual({ links: 1, gathered: 1, corrections: 0, rows: 0 });
  await forgetSite("secret.org");
  expect(await findKeys({})).toEqual(["both.org"]);
  expect(JSON.stringify(await Promise.all(db.tables.map((table) => table.toArray())))).not.toContain(
    "secret",
  );
});
