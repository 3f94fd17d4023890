import "fake-indexeddb/auto";
import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { userDatabase } from "../../../../lib/browser/storage/user/database.ts";
import { editLinks, keepLink } from "../../../../lib/browser/storage/user/edits.ts";
import { importPart, readCatalogue, undelete } from "../../../../lib/browser/storage/user/exchange.ts";
import { findLink } from "../../../../lib/browser/storage/user/links.ts";
import { storePage } from "../../../../lib/browser/storage/user/pages.ts";
import { findKeys } from "../../../../lib/browser/storage/user/search.ts";
import { catalogueOfLinks, readCatalogueJson } from "../../../../lib/catalogue/formats/catalogue-json.ts";
import { exportCatalogue } from "../../../../lib/catalogue/formats/export.ts";
import { isStorable } from "../../../../lib/catalogue/links/fields.ts";
import { FULL_DEPTH } from "../../../../lib/catalogue/links/folders.ts";
import { BREAD, bookmarked, CHESS, pageOf } from "../../../support/links.ts";
import { readBookmarks } from "../../../support/read-bookmarks.ts";

const reset = () => userDatabase.delete({ disableAutoOpen: false });
beforeEach(reset);

async function importText(text, savedAt = 0) {
  const { bookmarks, extras } = readBookmarks(text, savedAt);
  const links = bookmarks.map((each) => bookmarked(each.url, each));
  return importPart(catalogueOfLinks(links, extras));
}

async function exported(format, options = {}) {
  const all = { depth: FULL_DEPTH, fewest: 1, ...options };
  return [...exportCatalogue(await readCatalogue(), format, all)].join("");
}

const escaped = (text) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;");

/** A tree as a browser writes it. */
function fileOf(items) {
  const head = `<!DOCTYPE NETSCAPE-Bookmark-file-1>
<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=UTF-8">
<TITLE>Bookmarks</TITLE>
<H1>Bookmarks</H1>`;
  return [head, ...linesOf(items, ""), ""].join("\n");
}

function linesOf(items, outer) {
  const indent = `${outer}    `;
  const lines = items.flatMap((item) => {
    if (item === "separator") return [`${indent}<HR>`];
    const { url, title, note, children, ...attributes } = item;
    const tail = Object.entries(attributes).map(([name, value]) => ` ${name}="${escaped(String(value))}"`);
    const [open, close] = children ? ["H3", "H3"] : [`A HREF="${escaped(url)}"`, "A"];
    return [
      `${indent}<DT><${open}${tail.join("")}>${escaped(title)}</${close}>`,
      ...(note ? [`${indent}<DD>${escaped(note)}`] : []),
      ...(children ? linesOf(children, indent) : []),
    ];
  });
  return [`${outer}<DL><p>`, ...lines, `${outer}</DL><p>`];
}

// Few names and addresses, so that namesakes are common.
const text = fc.oneof(
  fc.constantFrom("Chess", "Work", "", "__proto__", "<DL>", "&amp;", "a/b", "将棋"),
  fc.string({ minLength: 1 }).filter((each) => each === each.trim()),
);
const url = fc.oneof(
  fc.constantFrom("https://a.org/", "http://www.a.org", "https://a.org/#top", "https://a.org/#/chess"),
  fc.constantFrom("https://youtu.be/AbC", "https://youtu.be/abc", "https://a.org/?token=1"),
  fc.constantFrom("file:///home/ann/a b.pdf", "chrome://settings/", "place:sort=8", "tel:112"),
  fc.constantFrom('javascript:alert("<hi>")', `https://a.org/${"x".repeat(9000)}`),
  fc.webUrl({ withQueryParameters: true, withFragments: true }).filter(isStorable),
);
const note = fc.oneof(text, fc.constant("First line\nsecond line"));
const ADD_DATE = fc.integer({ min: 1e9, max: 2e9 });
const { items } = fc.letrec((tie) => ({
  items: fc.array(fc.oneof({ maxDepth: 3 }, tie("bookmark"), tie("folder"), fc.constant("separator")), {
    maxLength: 6,
  }),
  bookmark: fc.record(
    { url, title: text, note, ADD_DATE, SHORTCUTURL: text, TAGS: fc.constantFrom("a", "a,b c") },
    { requiredKeys: ["url", "title"] },
  ),
  folder: fc.record(
    { title: text, note, ADD_DATE, PERSONAL_TOOLBAR_FOLDER: fc.constant(true), children: tie("items") },
    { requiredKeys: ["title", "children"] },
  ),
}));
const tree = items.filter((each) => each.length > 0);

const forAnyTree = (check) =>
  fc.assert(fc.asyncProperty(tree, check).beforeEach(reset), { seed: 7, numRuns: 60 });
const leavesOf = (items) =>
  items.flatMap((item) => (item === "separator" ? [] : item.children ? leavesOf(item.children) : [item]));
const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();

test("any bookmarks file comes back letter for letter, even after a second import and a JSON backup", () =>
  forAnyTree(async (items) => {
    const file = fileOf(items);
    await importText(file);
    await importText(file);
    expect(await exported("html", { keepsOwnFolders: true })).toBe(file);
    const backup = await exported("json");
    await reset();
    await importPart(readCatalogueJson(backup));
    expect(await exported("html", { keepsOwnFolders: true })).toBe(file);
  }));

test.each(["html", "csv"])(
  "an export by category as %s has every bookmark with its title and note",
  (format) =>
    forAnyTree(async (items) => {
      const leaves = leavesOf(items).filter(({ url }) => format === "html" || url.length < 9000);
      fc.pre(leaves.length > 0);
      await importText(fileOf(leaves));
      const { bookmarks, extras } = readBookmarks(await exported(format));
      const found = [...bookmarks, ...extras.filter(({ kind }) => kind === "bookmark")];
      expect(sorted(found.map(({ url, title, description = "" }) => [url, title, description]))).toEqual(
        sorted(leaves.map(({ url, title, note = "" }) => [url, title, note])),
      );
    }),
);

test("a later export of one browser gives its new order, and loses neither title of a renamed bookmark", async () => {
  const [a, b, renamed] = [
    ["a", "A"],
    ["b", "B"],
    ["a", "Ay"],
  ].map(([host, title]) => ({ url: `https://${host}.org/`, title }));
  await importText(fileOf([a, b]), 1);
  await importText(fileOf([b, a]), 2);
  expect(await exported("html", { keepsOwnFolders: true })).toBe(fileOf([b, a]));
  await importText(fileOf([b, renamed]), 3);
  expect(await exported("html", { keepsOwnFolders: true })).toBe(fileOf([a, b, renamed]));
});

test("an attribute that could run a script is not written out again", async () => {
  await importText(fileOf([{ url: "https://a.org/", title: "A", ONCLICK: "go()" }]));
  expect(await exported("html")).not.toMatch(/onclick/i);
});

test.each(["html", "csv"])(
  "the user's own bookmarks go out as %s without what was gathered",
  async (format) => {
    await importText("https://mine.org/ Mine");
    await storePage(pageOf("https://visited.org/", ["https://mine.org/"], ["https://gathered.org/"]));
    expect(await exported(format)).toContain("gathered.org");
    const own = await exported(format, { onlyOwn: true });
    expect(own).toContain("mine.org");
    expect(own).not.toMatch(/gathered\.org|visited\.org/);
  },
);

test("the routes of one app are kept and deleted apart, and an anchor is no page", async () => {
  await keepLink(bookmarked("https://app.org/#/chess"));
  expect(await findLink("https://app.org/#/bread")).toBeUndefined();
  await keepLink(bookmarked("https://app.org/#/bread", { path: BREAD }));
  await keepLink(bookmarked("https://app.org/#rules"));
  await editLinks(["app.org#/bread"], { kind: "delete" });
  expect((await findKeys({})).sort()).toEqual(["app.org", "app.org#/chess"]);
  expect(await findLink("https://app.org/#history")).toMatchObject({ category: CHESS });
});

test("a backup names the links that were deleted since, and brings them back when asked", async () => {
  await importText("https://a.org/ A\nhttps://b.org/ B");
  const backup = readCatalogueJson(await exported("json"));
  await editLinks(["a.org"], { kind: "delete" });
  const leftOut = await importPart(backup);
  expect([leftOut, await findKeys({})]).toEqual([["a.org"], ["b.org"]]);
  await undelete(leftOut);
  await importPart(backup);
  expect(await readCatalogue()).toEqual(backup);
});
