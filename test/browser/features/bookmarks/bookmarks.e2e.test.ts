import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "puppeteer-core";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { CHESS, DOGS, LOOSE, RECIPES } from "../../../support/bookmark-outlines.ts";
import {
  accept,
  createBookmarks,
  folderOf,
  press,
  preview,
  treeIn,
  undo,
} from "../../../support/bookmarks-tab.ts";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import { grantBookmarks } from "../../../support/grant-bookmarks.ts";
import { accessibilityFaults, clickButton, textOf } from "../../../support/views.ts";
import { fileLooseBookmarks } from "./filing.ts";

const [TOOLBAR, OTHER] = ["1", "2"];
const OWN = [
  ["Mum", ...RECIPES],
  ["Tuesdays", ...CHESS],
];
const CHESS_PAGE = `<title>Welcome</title><h1>Chess openings</h1><p>${"Study each gambit, the endgame and checkmate tactics with a chess grandmaster. ".repeat(8)}`;

let clew: ChromiumSession;
let tab: Page;
beforeAll(async () => {
  clew = await startChromium({ grant: ["*://*/*"], alter: grantBookmarks });
});
afterAll(() => clew.close());
beforeEach(async () => {
  await tab?.close();
  tab = await clew.open("bookmarks");
  await tab.evaluate(`chrome.bookmarks.getTree().then(([top]) =>
    Promise.all(top.children.flatMap((root) => root.children.map(({ id }) => chrome.bookmarks.removeTree(id)))))`);
});

test("loose bookmarks are filed, and after a restart undone to the first tree", async () => {
  const first = await fileLooseBookmarks(tab, {
    toolbarId: TOOLBAR,
    otherId: OTHER,
    oddities: ["javascript:chess() Chess"],
  });
  expect(await accessibilityFaults(tab)).toEqual([]);
  await clew.restart();
  tab = await clew.open("bookmarks");
  await undo(tab);
  expect(await treeIn(tab)).toEqual(first);
});

test("a preview is accepted in part, and a bookmark that changed since is left alone", async () => {
  await createBookmarks(tab, OTHER, ...CHESS, ...DOGS);
  await preview(tab, "arrange");
  expect(await accessibilityFaults(tab)).toEqual([]);
  await press(tab, "[aria-label^='All in'][aria-label*=Dogs]");
  await tab.evaluate(
    `chrome.bookmarks.search("rooks").then(([{ id }]) => chrome.bookmarks.update(id, { title: "Mine" }))`,
  );
  await accept(tab);
  expect(await textOf(tab, "[role=status]")).toContain("left 1 bookmark alone");
  const folders = await Promise.all([...CHESS, DOGS[0]].map((each) => folderOf(tab, each)));
  expect(folders).toEqual(["Chess", "Other bookmarks", "Chess", "Other bookmarks"]);
  await undo(tab);
});

test("a change during which the browser is killed is undone exactly", async () => {
  await createBookmarks(tab, OTHER, ...OWN, ...LOOSE, ...DOGS);
  const first = await treeIn(tab);
  await preview(tab, "file");
  // The fourth move never returns.
  await (await clew.worker()).evaluate(`{
    const { bookmarks } = globalThis.browser ?? chrome;
    const { move } = bookmarks;
    let left = 3;
    bookmarks.move = (...args) => (left-- > 0 ? move(...args) : new Promise(() => {}));
  }`);
  await press(tab, ".preview .primary");
  // The browser writes its bookmarks late, and a kill before that would lose the test's own.
  const saved = () => JSON.parse(readFileSync(join(clew.folder, "profile/Default/Bookmarks"), "utf8"));
  const dogsIn = ({ roots }) => roots.other.children.find(({ name }) => name === "Dogs").children.length;
  await expect.poll(() => dogsIn(saved())).toBe(3);
  await clew.restart({ kill: true });
  tab = await clew.open("bookmarks");
  await tab.waitForSelector(".undo.warning");
  expect([await folderOf(tab, DOGS[0]), await folderOf(tab, LOOSE[0])]).toEqual(["Dogs", "Other bookmarks"]);
  await undo(tab);
  expect(await treeIn(tab)).toEqual(first);
});

test("pages are read only on request: to place a poor title, and to find the dead, which only a tick deletes", async () => {
  clew.web.serve("https://zzqq.org/", CHESS_PAGE);
  clew.web.serve("https://gone.org/", { status: 404 });
  clew.web.serve("https://lost.org/", { status: 410 });
  const secret = "https://letters.org/unsubscribe?token=8f3a9c1d7e5b4a6f9d2c8e1b7a3f5d9c Home";
  await createBookmarks(tab, TOOLBAR, ...OWN);
  await createBookmarks(tab, OTHER, "gone.org", "zzqq.org Welcome", "lost.org", secret);
  const first = await treeIn(tab, { hasIds: false });
  await preview(tab, "file");
  expect(clew.web.asked).toEqual([]);
  await clickButton(tab, "Read 3 pages");
  await tab.waitForSelector("[aria-label^='All in'][aria-label*=Tuesdays]");
  await clickButton(tab, "Cancel");

  await tab.select("form[name=dead] select", OTHER);
  await preview(tab, "dead");
  expect(await textOf(tab, ".decision")).toContain("2 seem to be gone. 1 could not be checked.");
  expect(await tab.$(".preview input:checked")).toBeNull();
  expect(clew.web.asked.join()).not.toContain("letters.org");
  await press(tab, "[data-url*=gone] input");
  await accept(tab);
  const left = JSON.stringify(await treeIn(tab));
  expect([left.includes("gone.org"), left.includes("lost.org")]).toEqual([false, true]);
  await undo(tab);
  expect(await treeIn(tab, { hasIds: false })).toEqual(first);
});

test("the popup offers the folder that suits the page", async () => {
  await createBookmarks(tab, TOOLBAR, ...OWN);
  const page = await clew.visit("https://castles.example/", CHESS_PAGE);
  const popup = await clew.click(page);
  await popup.waitForSelector(".bookmark");
  expect(await textOf(popup, ".bookmark")).toBe("Bookmark in Tuesdays");
  await press(popup, ".bookmark");
  await expect.poll(() => textOf(popup, ".bookmark")).toBe("Bookmarked in Tuesdays");
  expect(await folderOf(tab, "castles.example")).toBe("Tuesdays");
});
