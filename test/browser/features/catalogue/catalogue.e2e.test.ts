import { readFileSync } from "node:fs";
import type { Page } from "puppeteer-core";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { importFile, keysIn, treeIn } from "../../../support/catalogue-tab.ts";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import { downloadBy } from "../../../support/download.ts";
import { readCatalogue } from "../../../support/gathering.ts";
import { shipIndex, smallIndex } from "../../../support/index-file.ts";
import { CHESS } from "../../../support/pages.ts";
import { readBookmarks } from "../../../support/read-bookmarks.ts";
import { inUserDatabase } from "../../../support/user-database.ts";
import { accessibilityFaults, answerIn, clickButton, textOf } from "../../../support/views.ts";

const fixture = (name) => readFileSync(`test/fixtures/catalogue/${name}`, "utf8");
const EXPORT = fixture("export-v1.json");
const CREME = "xn--crme-6oa.example/br%c3%bbl%c3%a9e";
const ALL = ["gambits.example", "rooks.example", "moved.example", "vague.example", "kept.example", CREME];

let clew: ChromiumSession;
let tab: Page;
beforeAll(async () => {
  clew = await startChromium();
  tab = await clew.open("catalogue");
});
afterAll(() => clew?.close());

beforeEach(async () => {
  await tab.bringToFront();
  await tab.goto(`${clew.origin}/options.html#catalogue`);
  await emptyTables();
  await tab.reload();
  await importFile(clew, tab, "backup.json", EXPORT);
  await shows(ALL);
});

/** Erase all would also wipe the disk, which takes five seconds. */
const emptyTables = () =>
  inUserDatabase(
    tab,
    `((names) => {
      const transaction = database.transaction(names, "readwrite");
      return names.map((name) => transaction.objectStore(name).clear())[0];
    })([...database.objectStoreNames].filter((name) => name !== "settings"))`,
  );

const shows = (keys) => expect.poll(() => keysIn(tab)).toEqual(keys);
const rowOf = (key) => `[data-key="${key}"]`;
const select = (key) => tab.locator(`${rowOf(key)} > input`).click();
const goTo = (name) => tab.locator(`.folder-tree a[title="${name}"]`).click();

async function eraseAll() {
  await clickButton(tab, "Erase all…");
  await clickButton(tab, "Erase everything");
  await tab.waitForSelector(".invitation");
  await tab.waitForSelector(".outcome::-p-text(Erased)");
}

async function exportAs(format) {
  await clickButton(tab, "Export…");
  await tab.locator(`[value=${format}]`).click();
  return downloadBy(clew, tab, "Save file", `clew-catalogue.${format}`);
}

test("the tree counts links, narrows the list, and keeps the chosen depth and folding", async () => {
  expect(await treeIn(tab)).toEqual([
    "All links 6",
    "To review 0",
    "Gathered, unsure 1",
    "Games 4",
    "Home 2",
  ]);
  await goTo("Home");
  await shows(["moved.example", CREME]);
  await goTo("Cooking");
  await expect.poll(() => treeIn(tab)).toContain("Bread 1");
  await tab.select("[name=fewest]", "2");
  await expect.poll(() => textOf(tab, `${rowOf(CREME)} .place`)).toMatch(/Cooking$/);
  await tab.select("[name=depth]", "1");
  await tab.waitForSelector(".catalogue:not(.working) [name=depth]");
  await tab.reload();
  await shows(["moved.example", CREME]);
  expect(await textOf(tab, `${rowOf(CREME)} .place`)).toBe("Home");
  await tab.select("[name=depth]", "99");
  await tab.select("[name=fewest]", "1");
});

test("search finds a link by its context path, which its details show", async () => {
  await tab.type("[type=search]", "club gamb");
  await shows(["gambits.example"]);
  await tab.click(".link .twisty");
  await tab.waitForSelector(".sources");
  expect(await textOf(tab, ".sources")).toContain("‹ Links of https://club.example/Linked on club.example");
});

test("a search that finds nothing in one list offers to search all links", async () => {
  await goTo("To review");
  await tab.type("[type=search]", "gambits.example");
  await tab.locator(".nothing a").click();
  await shows(["gambits.example"]);
});

test("many links are moved or deleted at once, and that is undone", async () => {
  await select("gambits.example");
  await tab.keyboard.down("Shift");
  await select("moved.example");
  await tab.keyboard.up("Shift");
  await clickButton(tab, "Move…");
  await tab.waitForSelector("dialog input:focus");
  await tab.keyboard.type("Science/Astronomy");
  await tab.locator('[data-option="Science/Astronomy"]').click();
  await expect.poll(() => treeIn(tab)).toContain("Science 3");
  await clickButton(tab, "Undo");
  await expect.poll(() => treeIn(tab)).toContain("Games 4");

  await tab.click(".selection-bar > input");
  await clickButton(tab, "Delete");
  await shows([]);
  await tab.reload();
  await clickButton(tab, "Undo");
  await shows(ALL);
});

test("a selection can take in the links that are not shown", async () => {
  const links = Array.from({ length: 70 }, (_, n) => ({ url: `https://n${n}.example/` }));
  await importFile(clew, tab, "more.json", JSON.stringify({ format: "clew-catalogue", version: 1, links }));
  await goTo("To review");
  await tab.waitForSelector(".summary::-p-text(70 links)");
  await tab.waitForSelector("button::-p-text(Show more)");
  await tab.click(".selection-bar > input");
  await clickButton(tab, "Select the rest too");
  await tab.waitForSelector(".summary::-p-text(70 selected)");
  await clickButton(tab, "Accept");
  await tab.waitForSelector(".remark::-p-text(Skipped 70 links without a category)");
  await tab.waitForSelector(".summary::-p-text(70 links)");
  await tab.click(".selection-bar > input");
  await clickButton(tab, "Select the rest too");
  await tab.waitForSelector(".summary::-p-text(70 selected)");
  await clickButton(tab, "Delete");
  await expect.poll(() => treeIn(tab)).toContain("All links 6");
});

test("accepting a doubtful link takes it off the review list", async () => {
  await goTo("Gathered, unsure");
  await shows(["vague.example"]);
  await select("vague.example");
  await clickButton(tab, "Accept");
  await tab.waitForSelector("::-p-text(Nothing to review)");
  await expect.poll(() => treeIn(tab)).toEqual(["All links 6", "To review 0", "Games 4", "Home 2"]);
});

test("forgetting a site removes the links that only it gave", async () => {
  await tab.click(`${rowOf("vague.example")} .twisty`);
  await clickButton(tab, "Forget list.example…");
  await tab.waitForSelector(".amounts");
  await expect.poll(() => textOf(tab, ".amounts")).toBe("1 link seen only on its pages will go.");
  await clickButton(tab, "Forget this site");
  await tab.waitForSelector(".outcome::-p-text(Forgot list.example)");
  await expect
    .poll(async () => (await keysIn(tab)).sort())
    .toEqual(ALL.filter((key) => key !== "vague.example").sort());
});

test("a link offers to forget its own site once, even if that site gave it", async () => {
  await importFile(clew, tab, "own.json", EXPORT.replace("//vague.example/", "//list.example/vague"));
  await tab.locator(`${rowOf("list.example/vague")} .twisty`).click();
  await tab.waitForSelector(".link-details");
  expect((await textOf(tab, ".link-details")).match(/Forget \S+…/g)).toEqual(["Forget list.example…"]);
});

test("an export is the file that was imported, and the other formats hold every link", async () => {
  expect(JSON.parse(await exportAs("json"))).toMatchObject(JSON.parse(EXPORT));
  for (const format of ["html", "csv"])
    expect(readBookmarks(await exportAs(format)).bookmarks).toHaveLength(ALL.length);
  expect(await textOf(tab)).toContain("uninstalling Clew erases it");
});

test("bookmarks are sorted by their titles and folders, and a bad file changes nothing", async () => {
  await eraseAll();
  expect(await importFile(clew, tab, "bad.json", EXPORT.slice(0, -9))).toMatch(
    /bad.json was not imported.*cut off/,
  );
  expect(await importFile(clew, tab, "b.html", fixture("bookmarks.html"))).toMatch(
    /^Imported 4 links.*Line 14/,
  );
  await expect.poll(() => keysIn(tab)).toHaveLength(4);
  expect(await textOf(tab, `${rowOf("notes.example/42.pdf")} .place`)).toMatch(/^Games/);
  expect(await textOf(tab, `${rowOf("crust.example")} .place`)).toMatch(/^Home.*Cooking/);
  expect(await tab.$eval(`${rowOf("gambits.example")} a`, (link) => link.getAttribute("href"))).toBe(
    "https://www.Gambits.example/Index.html?utm_source=mail#top",
  );
});

test("a bookmark in another language is filed by its topic, or under World at a switch", async () => {
  const odds = {
    chances: [
      ["World", 0, 1],
      ["World/Deutsch", 1, 1],
    ],
    topics: [["Games", 1, 1]],
  };
  const url = "https://verein.example/";
  const links = [{ url, bookmarks: [{ url, title: "Schach", folders: [], tags: [], ...odds }] }];
  await importFile(clew, tab, "de.json", JSON.stringify({ format: "clew-catalogue", version: 1, links }));
  await tab.waitForSelector(rowOf("verein.example"));
  const place = () => textOf(tab, `${rowOf("verein.example")} .place`);
  await expect.poll(place).toMatch(/^Games/);
  await tab.click("[name=byLanguage]");
  await expect.poll(place).toMatch(/^World.*Deutsch/);
  await tab.click("[name=byLanguage]");
  await expect.poll(place).toMatch(/^Games/);
});

test("a bookmarklet is shown as text, never as a link, and goes out with the user's own bookmarks", async () => {
  await importFile(clew, tab, "bookmarks.html", fixture("bookmarks.html"));
  await expect.poll(() => textOf(tab, ".other-bookmarks")).toContain("A bookmarklet javascript:void(0)");
  expect(await tab.$('a[href^="javascript"]')).toBeNull();
  await clickButton(tab, "Export…");
  await tab.locator("[value=html]").click();
  await tab.locator("[name=onlyOwn]").click();
  const file = await downloadBy(clew, tab, "Save file", "clew-catalogue.html");
  expect(file).toContain('HREF="javascript:void(0)"');
  expect(file).not.toContain("rooks.example");
});

test("a backup offers to bring back a link that was deleted since", async () => {
  await select("kept.example");
  await clickButton(tab, "Delete");
  await shows(ALL.filter((key) => key !== "kept.example"));
  expect(await importFile(clew, tab, "backup.json", EXPORT)).toContain(
    "Left out 1 link that you had deleted",
  );
  await clickButton(tab, "Bring back");
  await shows(ALL);
});

test("keeping an untitled page stores no token", async () => {
  const page = await clew.visit(
    "https://files.example/report?token=hunter2hunter2",
    "<p>Chess openings and gambits",
  );
  await clickButton(await clew.click(page), "Keep this page");
  const stored = async () => JSON.stringify(await readCatalogue(clew));
  await expect.poll(stored).toContain("files.example/report");
  expect(await stored()).not.toContain("hunter2");
});

test("markup in a title is shown as text", async () => {
  const title = "<img src=https://beacon.example/ onerror=alert(1)>";
  await importFile(clew, tab, "list.txt", `https://markup.example/ ${title}`);
  await tab.waitForSelector(rowOf("markup.example"));
  expect(await textOf(tab, `${rowOf("markup.example")} a`)).toBe(title);
  expect(clew.web.requests.filter(({ url }) => url.includes("beacon"))).toEqual([]);
});

test("“Keep this page” files the page under the popup's answer, and the open catalogue follows", async () => {
  const popup = await clew.click(await clew.visit("https://openings.example/?token=secret", CHESS));
  const answer = await answerIn(popup);
  await clickButton(popup, "Keep this page");
  await popup.waitForSelector("button::-p-text(Kept in)");
  await tab.bringToFront();
  await tab.waitForSelector(rowOf("openings.example"));
  const place = await textOf(tab, `${rowOf("openings.example")} .place`);
  expect(place.replaceAll("\u00a0› ", "/").replaceAll(" ", "_")).toBe(answer);
});

test("every view passes axe-core, in light and in dark", async () => {
  await tab.click(`${rowOf("gambits.example")} .twisty`);
  await select("vague.example");
  await clickButton(tab, "Accept");
  await tab.waitForSelector("button::-p-text(Undo)");
  await select("kept.example");
  expect(await accessibilityFaults(tab)).toEqual([]);
  for (const opener of ["Move…", "Export…", "Erase all…"]) {
    await clickButton(tab, opener);
    await tab.waitForSelector("dialog[open]");
    expect(await accessibilityFaults(tab)).toEqual([]);
    await tab.keyboard.press("Escape");
    await tab.waitForSelector("dialog", { hidden: true });
  }
  await eraseAll();
  expect(await accessibilityFaults(tab)).toEqual([]);
});

test("moves and deletions survive an update with a new index, and the popup follows the move", async () => {
  const clew = await startChromium();
  onTestFinished(() => clew.close());
  await importFile(clew, await clew.open("catalogue"), "backup.json", EXPORT);
  await shipIndex(clew, await smallIndex("Pastimes/Chess"));
  await clew.update();
  const tab = await clew.open("catalogue");
  const list =
    "https://deleted.example/ Chess\nhttps://moved.example/ Chess\nhttps://new.example/ Chess openings";
  expect(await importFile(clew, tab, "list.txt", list)).toContain("Left out 1 link that you had deleted");
  await expect.poll(() => treeIn(tab)).toEqual(expect.arrayContaining(["Games 4", "Home 2", "Pastimes 1"]));
  expect(await answerIn(await clew.click(await clew.visit("https://moved.example/", CHESS)))).toBe(
    "Home/Cooking/Bread",
  );
});
