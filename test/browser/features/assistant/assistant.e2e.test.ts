import { existsSync } from "node:fs";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { shownOf } from "../../../../lib/core/classify/shown.ts";
import { isWithin, parentOf } from "../../../../lib/core/tree/path.ts";
import { DEFAULT_CORPUS, readDevSet } from "../../../../lib/node/eval/dev-sets.ts";
import { loadIndex } from "../../../../lib/node/files/index-folder.ts";
import { classify } from "../../../../lib/odp/report/report.ts";
import { publicFormAddress } from "../../../../lib/odp/site/forms.ts";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import {
  answered,
  CHESS_ENTRY,
  clickInPanel,
  correctTo,
  EDITOR_FORM,
  editorAddress,
  enter,
  formPage,
  groupsIn,
  HTTP_ADDRESS,
  inPanel,
  PUBLIC_FORM,
  panelFaults,
  panelOf,
  panelPaths,
  panelText,
  press,
  publicAddress,
  TO_PANEL,
  valuesIn,
} from "../../../support/forms.ts";
import { CHESS_PATH, html } from "../../../support/pages.ts";
import { pathsIn } from "../../../support/views.ts";
import { expectKeysToCrossTheFrame, expectQuickKeysToMissTheForm } from "./frame-checks.ts";

const OWN_ENTRIES = [
  CHESS_ENTRY,
  {
    url: "http://loaves.example/",
    description: "Sourdough bread recipes & tips for <home> bakers, “100%” tested.",
  },
];
const REAL_ENTRIES = existsSync(DEFAULT_CORPUS)
  ? (await readDevSet(DEFAULT_CORPUS, "entries")).slice(0, 2)
  : [];
const ENTRIES = [...OWN_ENTRIES, ...REAL_ENTRIES.map(({ url, description }) => ({ url, description }))];
const SITES = ENTRIES.map(({ url }) => new URL(url).host);

let clew: ChromiumSession;
beforeAll(async () => {
  clew = await startChromium();
});
afterEach(async () => {
  // Clew never submits, and asks nothing of the sites.
  const isUnasked = ({ url, method }) =>
    method !== "GET" || url.includes("submitted") || SITES.includes(new URL(url).host);
  expect(clew.web.requests.filter(isUnasked)).toEqual([]);
  for (const page of (await clew.browser.pages()).slice(1)) await page.close();
});
afterAll(() => clew?.close());

const editing = async (entry, category?) =>
  enter(await clew.visit(editorAddress(category), EDITOR_FORM), entry);
const destinationOf = async (page) => (await valuesIn(page)).destination;
const focusedPath = (page) => inPanel(page, (root) => root.activeElement?.dataset.path);

test.each(ENTRIES)("an editor files $url by keyboard alone", async (entry) => {
  const page = await editing(entry);
  const { Topical } = await groupsIn(page);
  expect(new Set(Topical).size).toBe(Topical.length);
  const chances = await (await panelOf(page)).$$eval("[data-group=Topical] .confidence", (all) =>
    all.map(({ textContent }) => Number.parseInt(textContent, 10)),
  );
  expect(chances).toEqual(chances.filter((chance) => chance >= 1).sort((a, b) => b - a));
  const [first, second = first] = await panelPaths(page);
  await press(page, TO_PANEL, "ArrowDown", "Enter");
  await expect.poll(() => valuesIn(page)).toEqual({ title: "", ...entry, destination: second });
});

test.each(ENTRIES)("the public form carries $url to the chosen category, and back", async (entry) => {
  const typed = { title: "A & B = #1?", ...entry, email: "me+odp@mail.example" };
  const page = await clew.visit(publicAddress("Arts"), PUBLIC_FORM);
  await page.click("[value=pdf]");
  await enter(page, typed);
  const [path] = await panelPaths(page);
  clew.web.serve(publicFormAddress(path), PUBLIC_FORM);
  await Promise.all([page.waitForNavigation(), press(page, TO_PANEL, "Enter")]);
  expect(await valuesIn(await answered(page))).toEqual(typed);
  expect(await page.$eval(":checked", ({ value }) => value)).toBe("pdf");
  expect(await page.evaluate("location.href")).toBe(new URL(publicFormAddress(path)).href);

  await Promise.all([page.waitForNavigation(), clickInPanel(page, "Undo")]);
  expect(await valuesIn(await answered(page))).toEqual(typed);
  expect(await page.evaluate("location.href")).toBe(publicAddress("Arts"));
});

test("it shows reasons, listed sites and the fit, beside the form, in agreement with the command", async () => {
  const page = await editing(CHESS_ENTRY);
  const suggestions = shownOf(await classify(await loadIndex(), CHESS_ENTRY));
  expect((await panelPaths(page))[0]).toBe(suggestions[0].path);
  expect(await panelText(page, ".reason")).toContain("chess");
  expect(await panelText(page, ".examples")).toMatch(/^Lists \S+\.\w+/);
  expect(await panelText(page, "[data-fit]")).toMatch(/^Fits here/);
  const form = await (await page.$("main form")).boundingBox();
  const panel = await (await (await panelOf(page)).frameElement()).boundingBox();
  expect(panel.x).toBeGreaterThanOrEqual(form.x + form.width);
  expect(await panelFaults(page)).toEqual([]);

  await clickInPanel(page, "Hide");
  await expect.poll(() => page.evaluate("document.documentElement.style.marginRight")).toBe("");
  await press(page, TO_PANEL);
  await expect.poll(() => focusedPath(page)).toBe(suggestions[0].path);
});

test("undoing brings back the typed destination, unless it was typed over since", async () => {
  const page = await editing({ ...CHESS_ENTRY, destination: "Games/My_Idea" });
  await press(page, TO_PANEL, "Enter", "ArrowDown", "Enter");
  await expect.poll(() => destinationOf(page)).toBe((await panelPaths(page))[1]);
  await press(page, "Control+KeyZ");
  await expect.poll(() => valuesIn(page)).toEqual({ ...CHESS_ENTRY, destination: "Games/My_Idea" });

  await press(page, "Enter", "Escape");
  await expect.poll(() => page.evaluate("document.activeElement.name")).toBe("typecat");
  await enter(page, { destination: "Games/Second_Thought" });
  await clickInPanel(page, "Undo");
  await expect.poll(() => panelText(page)).toContain("changed the destination since");
  expect(await destinationOf(page)).toBe("Games/Second_Thought");
});

test("a suggestion opens to its parent, siblings and children, each two keys away", async () => {
  const page = await editing(CHESS_ENTRY);
  const [first] = await panelPaths(page);
  await press(page, TO_PANEL, "ArrowRight", "Digit2");
  await expect.poll(() => destinationOf(page)).not.toBe("");
  const { Parent, Siblings = [], Children = [] } = await groupsIn(page);
  expect(Parent).toEqual([parentOf(first)]);
  expect(Siblings.every((path) => parentOf(path) === Parent[0] && path !== first)).toBe(true);
  expect(Children.every((path) => isWithin(path, first))).toBe(true);
  expect(await destinationOf(page)).toBe([...Siblings, ...Children][1]);
  expect(await panelFaults(page)).toEqual([]);

  await clickInPanel(page, "Show all");
  expect((await panelPaths(page)).length).toBeGreaterThan(10);
  await press(page, "ArrowLeft");
  await expect.poll(() => focusedPath(page)).toBe(first);
});

test("'only below' keeps suggestions in the category, and a misfiled entry is told so", async () => {
  const dentist = {
    title: "Bright Smiles",
    description: "Dentist offering dental implants, orthodontics and teeth whitening.",
  };
  const page = await editing(dentist);
  expect(await panelText(page, "[data-fit]")).toMatch(/^Does not fit/);
  expect((await panelPaths(page))[0]).toMatch(/Dent/);
  await (await panelOf(page)).click("[role=switch]");
  const paths = await panelPaths(await answered(page));
  expect(paths.filter((path) => !isWithin(path, CHESS_PATH))).toEqual([]);
  await enter(page, { title: "Gambit", description: "Shop for chess sets, clocks and books." });
  expect(new Set((await panelPaths(page)).map((path) => isWithin(path, CHESS_PATH)))).toEqual(
    new Set([true]),
  );
});

test("Regional and World stand apart from the topical suggestions", async () => {
  const page = await editing({
    description: "Shop selling chess sets and clocks in Cambridge, Massachusetts.",
  });
  const english = await groupsIn(page);
  expect(Object.keys(english).sort()).toEqual(["Regional", "Topical"]);
  expect(english.Topical.filter((path) => /^(?:Regional|World)\//.test(path))).toEqual([]);
  expect(english.Regional[0]).toMatch(/^Regional\/North_America\/United_States\/Massachusetts/);

  await enter(page, {
    description: "Der Schachverein stellt seine Mannschaften vor und berichtet über die Turniere.",
  });
  const german = await groupsIn(page);
  expect(Object.keys(german)[0]).toBe("World");
  expect(german.World[0]).toMatch(/^World\/Deutsch\//);
  expect(await panelFaults(page)).toEqual([]);
});

test("it says where the URL is listed, and hints at style without touching the text", async () => {
  const entry = {
    url: "uschess.org/index.html",
    title: "Welcome to <b>Chess</b>",
    description: "We are the best chess site!",
  };
  const page = await editing(entry);
  expect(await (await panelOf(page)).$eval("[data-listed-in]", ({ dataset }) => dataset.listedIn)).toContain(
    "Chess",
  );
  expect(await panelText(page, ".hints")).toMatch(/site's name.*promotional.*third person.*exclamation/);
  expect(await valuesIn(page)).toMatchObject(entry);
  expect(await panelFaults(page)).toEqual([]);
});

test("a category picked by search is filled in and remembered, until it is undone or forgotten", async () => {
  const entry = { ...CHESS_ENTRY, url: "http://corrected.example/" };
  const correct = async (page) => {
    await correctTo(page, "Recreation/Pets");
    await expect.poll(async () => (await panelPaths(page))[0]).toBe("Recreation/Pets");
    await expect.poll(() => destinationOf(page)).toBe("Recreation/Pets");
  };
  const page = await editing(entry);
  const before = await panelPaths(page);
  await correct(page);
  await clickInPanel(page, "Undo");
  await expect.poll(() => panelPaths(page)).toEqual(before);
  expect(await destinationOf(page)).toBe("");

  await correct(page);
  const later = await editing(entry);
  expect(await panelText(later)).toContain("You corrected this to Recreation › Pets");
  await clickInPanel(later, "Forget my correction");
  await expect.poll(() => panelPaths(later)).toEqual(before);
});

test("one Undo takes back a whole run of corrections, even if it is clicked twice, and the one before holds again", async () => {
  const entry = { ...CHESS_ENTRY, url: "http://thrice.example/" };
  const correct = async (page, path) => {
    await correctTo(page, path);
    await expect.poll(() => panelText(page)).toContain(`You corrected this to ${path.replace("/", " › ")}`);
  };
  await correct(await editing(entry), "Arts/Music");
  const page = await editing(entry);
  await correct(page, "Recreation/Pets");
  await correct(page, "Home/Cooking");
  await clickInPanel(page, "Undo", 2);
  await expect.poll(() => panelText(page)).toContain("You corrected this to Arts › Music");
  expect(await panelText(page, ".outcome")).toBe(
    "The destination is as it was. Clew has taken back 2 corrections.",
  );
  expect(await destinationOf(page)).toBe("");
  await clickInPanel(page, "Forget my correction");
  await expect.poll(() => panelText(page)).not.toContain("corrected");
});

test("Tab goes from the form into the panel and back, and Escape to the field last used", async () => {
  await expectKeysToCrossTheFrame(await editing(CHESS_ENTRY));
});

test("the shortcut takes the keys from the form at once, before there is an answer", async () => {
  await expectQuickKeysToMissTheForm(await editing(CHESS_ENTRY));
});

test("a form with no destination has the path copied, over HTTP too", async () => {
  const form = formPage(
    `<input name="title" value="Rooks"><textarea name="desc">${CHESS_ENTRY.description}</textarea>`,
  );
  const page = await answered(await clew.visit(HTTP_ADDRESS, form));
  await press(page, TO_PANEL, "Enter");
  await expect.poll(() => panelText(page, ".outcome")).toBe(`Copied ${(await panelPaths(page))[0]}`);
});

test("undoing on the next public form takes back the correction that led there", async () => {
  const page = await clew.visit(publicAddress("Arts"), PUBLIC_FORM);
  await enter(page, { ...CHESS_ENTRY, url: "http://mistaken.example/" });
  clew.web.serve(publicFormAddress("Recreation/Pets"), PUBLIC_FORM);
  await Promise.all([page.waitForNavigation(), correctTo(page, "Recreation/Pets")]);
  expect(await panelText(await answered(page))).toContain("You corrected this");
  await Promise.all([page.waitForNavigation(), clickInPanel(page, "Undo")]);
  expect(await panelText(await answered(page))).not.toContain("You corrected this");
});

test("fields are found by the text before them, also in a form that comes late", async () => {
  const page = await clew.visit(editorAddress(), formPage(""));
  await page.$eval("main form", (form) => {
    form.innerHTML = `<table><tr><td>Address:<td><input name="a"><tr><td><b>Titel</b><td><input name="b">
      <tr><td>Site description<td><textarea name="c">Chess openings and endgame puzzles.</textarea></table>
      Type a category: <input name="d" data-role="destination">`;
  });
  await press(await answered(page), TO_PANEL, "Enter");
  await expect.poll(() => destinationOf(page)).toContain("Chess");
});

test("a form in view keeps the worker awake, with no key pressed", async () => {
  const page = await editing(CHESS_ENTRY);
  const worker = await clew.worker();
  const sender = await worker.evaluate(`new Promise((resolve) =>
    chrome.runtime.onMessage.addListener((message, { url }) => void (JSON.stringify(message).includes("assistant:wake") && resolve(url))))`);
  expect(sender).toBe((await panelOf(page)).url());
});

test("it goes on after the worker has been stopped", async () => {
  const page = await editing(CHESS_ENTRY);
  await clew.stopWorker();
  await enter(page, {
    title: "Smiles",
    description: "Dentist offering dental implants and teeth whitening.",
  });
  expect((await panelPaths(page))[0]).toMatch(/Dent/);
});

test("'Suggest this site' opens the best category's form with the URL and the site's name", async () => {
  const url = "https://www.gambitcorner.example/";
  const site = html(
    "Chess openings | Gambit Corner",
    "<p>Annotated chess games, checkmate puzzles and endgames.",
  );
  const popup = await clew.click(await clew.visit(url, site));
  const [path] = await pathsIn(popup);
  clew.web.serve(publicFormAddress(path), PUBLIC_FORM);
  // The popup closes under the click.
  await (await popup.waitForSelector("a::-p-text(Suggest this site)"))
    .evaluate((link) => link.click())
    .catch(() => {});
  const page = await answered(await clew.opened("/public/suggest"));
  expect(await page.evaluate("location.href")).toBe(new URL(publicFormAddress(path)).href);
  expect(await valuesIn(page)).toEqual({ url, title: "Gambit Corner", description: "", email: "" });
  // The name alone points to comics.
  await expect.poll(async () => (await panelPaths(page))[0]).toContain(CHESS_PATH);
  expect(await panelText(page, "[data-fit]")).toContain("suits your site");
});
