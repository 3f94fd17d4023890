import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { parentOf } from "../../../../lib/core/tree/path.ts";
import { publicFormAddress } from "../../../../lib/odp/site/forms.ts";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import {
  answered,
  CHESS_ENTRY,
  clickInPanel,
  EDITOR_FORM,
  editorAddress,
  enter,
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
import { readCatalogue } from "../../../support/gathering.ts";

const UNDO = "Control+KeyZ";
const UNTIDY = {
  title: "ROOK CORNER CHESS",
  description: "we have the best  chess openings ,endgames and puzzles!",
};
const TIDIED = {
  title: "Rook Corner Chess",
  description: "We have the best chess openings, endgames and puzzles.",
};

let clew: ChromiumSession;
beforeAll(async () => {
  clew = await startChromium();
});
afterEach(async () => {
  expect(clew.web.requests.filter(({ method }) => method !== "GET")).toEqual([]);
  for (const page of (await clew.browser.pages()).slice(1)) await page.close();
});
afterAll(() => clew?.close());

const editing = async (entry) => enter(await clew.visit(editorAddress(), EDITOR_FORM), entry);
const destinationOf = async (page) => (await valuesIn(page)).destination;
const focusIn = async (page) =>
  (await panelOf(page)).evaluate("document.activeElement.dataset.path ?? document.activeElement.role");

/** Holds back all that the worker passes between forms and panels. Gives the function that delivers it, last first. */
async function holdMessages() {
  const worker = await clew.worker();
  await worker.evaluate(`{
    const send = chrome.tabs.sendMessage;
    const held = [];
    chrome.tabs.sendMessage = (...args) => new Promise((resolve) => held.unshift(() => resolve(send(...args))));
    globalThis.release = () => {
      chrome.tabs.sendMessage = send;
      for (const deliver of held) deliver();
    };
    globalThis.held = held;
  }`);
  return async () => {
    await expect.poll(() => worker.evaluate("held.length")).toBeGreaterThan(0);
    await worker.evaluate("release()");
  };
}

test("keys count from the first suggestion, however late word of the shortcut comes", async () => {
  const page = await editing(CHESS_ENTRY);
  const paths = await panelPaths(page);
  const release = await holdMessages();
  await press(page, TO_PANEL, "ArrowDown");
  // A busy browser tells the frame of an earlier loss of focus only after the key.
  await (await panelOf(page)).evaluate(`dispatchEvent(new Event("blur"))`);
  await release();
  await expect.poll(() => focusIn(page)).toBe(paths[1]);
  await press(page, "Enter");
  await expect.poll(() => destinationOf(page)).toBe(paths[1]);
});

test("Enter waits for the suggestions of the text that was typed last", async () => {
  const page = await editing({ description: CHESS_ENTRY.description });
  await page.$eval("textarea", (field) => field.select());
  const release = await holdMessages();
  await page.keyboard.sendCharacter("Dental implants, orthodontics and teeth whitening.");
  await press(page, TO_PANEL, "Enter");
  await release();
  await expect.poll(() => destinationOf(page)).not.toBe("");
  expect(await destinationOf(page)).toMatch(/Dent/);
});

test("'/' searches at once, a whole path wins, and Ctrl+Z takes the pick back", async () => {
  const page = await editing({ ...CHESS_ENTRY, url: "http://nets.example/" });
  const release = await holdMessages();
  await press(page, TO_PANEL, "Slash");
  await page.keyboard.type("sports/ten");
  await release();
  await page.keyboard.type("nis/Clubs\n");
  await expect.poll(() => destinationOf(page)).toBe("Sports/Tennis/Clubs");
  await (await panelOf(await answered(page))).waitForSelector(".outcome .done");
  expect(await panelFaults(page)).toEqual([]);
  await press(page, UNDO);
  await expect.poll(() => destinationOf(page)).toBe("");
  expect(await readCatalogue(clew, "corrections")).toEqual([]);
});

test("the search lists recent categories, and Enter alone picks none of them", async () => {
  const earlier = await editing(CHESS_ENTRY);
  const [, chosen] = await panelPaths(earlier);
  await press(earlier, TO_PANEL, "ArrowDown", "Enter");
  await expect.poll(() => destinationOf(earlier)).toBe(chosen);
  await expect
    .poll(() => readCatalogue(clew, "recentCategories"))
    .toContainEqual(expect.objectContaining({ path: chosen }));

  const page = await answered(await clew.visit(editorAddress(), EDITOR_FORM));
  // With no suggestion to go to, the shortcut goes to the search, where "/" is still the key and no query.
  await press(page, TO_PANEL);
  await expect.poll(() => focusIn(page)).toBe("combobox");
  await press(page, "Slash");
  const first = await (await panelOf(page)).waitForSelector(
    `[role=option]:first-child[data-option="${chosen}"]`,
  );
  expect(await panelFaults(page)).toEqual([]);
  await press(page, "Enter");
  expect(await first.evaluate(({ isConnected, ariaSelected }) => [isConnected, ariaSelected])).toEqual([
    true,
    "false",
  ]);
  await press(page, "ArrowDown", "Enter");
  await expect.poll(() => destinationOf(page)).toBe(chosen);
});

test("T tidies the texts, and Ctrl+Z undoes the latest change first, in the panel or the form", async () => {
  const page = await editing(UNTIDY);
  expect(await panelText(page, ".rewrite")).toContain(TIDIED.description);
  expect(await valuesIn(page)).toMatchObject(UNTIDY);
  const [first] = await panelPaths(page);
  await press(page, TO_PANEL, "Enter", "KeyT");
  await expect.poll(() => valuesIn(page)).toMatchObject({ ...TIDIED, destination: first });
  await press(page, UNDO);
  await expect.poll(() => valuesIn(page)).toMatchObject({ ...UNTIDY, destination: first });
  await press(page, UNDO);
  await expect.poll(() => destinationOf(page)).toBe("");

  await press(page, "KeyT", "Escape");
  await page.waitForSelector("textarea:focus");
  expect(await valuesIn(page)).toMatchObject(TIDIED);
  await press(page, UNDO);
  await expect.poll(() => valuesIn(page)).toMatchObject(UNTIDY);
});

test("a button that goes leaves the focus on the first suggestion", async () => {
  const page = await editing(UNTIDY);
  for (const label of ["Apply", "Undo"]) {
    await clickInPanel(await answered(page), label);
    await expect.poll(async () => (await focusIn(page)) === (await panelPaths(page))[0]).toBe(true);
  }
});

test("on the next public form the focus is in the description, and Ctrl+Z goes back", async () => {
  const page = await enter(await clew.visit(publicAddress("Arts"), PUBLIC_FORM), CHESS_ENTRY);
  clew.web.serve(publicFormAddress((await panelPaths(page))[0]), PUBLIC_FORM);
  await Promise.all([page.waitForNavigation(), press(page, TO_PANEL, "Enter")]);
  await page.waitForSelector("textarea:focus");
  await answered(page);
  await Promise.all([page.waitForNavigation(), press(page, UNDO)]);
  expect(await page.evaluate("location.search")).toBe("?cat=Arts");
  expect(await valuesIn(await answered(page))).toMatchObject(CHESS_ENTRY);
});

test("all of it fits a window 620 pixels high", async () => {
  const page = await clew.visit(editorAddress(), EDITOR_FORM);
  await page.setViewport({ width: 1280, height: 620 });
  const panel = await panelOf(page);
  const overflowOf = (selector) => panel.$eval(selector, (box) => box.scrollHeight - box.clientHeight);
  await enter(page, CHESS_ENTRY);
  expect([await overflowOf("html"), await overflowOf(".assistant"), await overflowOf(".choices")]).toEqual([
    0, 0, 0,
  ]);

  // With a listing, hints, a tidied text and an outcome, only the rows may scroll.
  await enter(page, { url: "uschess.org", ...UNTIDY });
  await press(page, TO_PANEL, "Enter");
  await panel.waitForSelector(".outcome .done");
  expect([await overflowOf("html"), await overflowOf(".assistant")]).toEqual([0, 0]);
  expect(await panelFaults(page)).toEqual([]);
});

test("← raises a suggestion to an ancestor with its chance, and → lowers it again", async () => {
  const page = await editing(CHESS_ENTRY);
  const [path] = await panelPaths(page);
  await press(page, TO_PANEL, "ArrowLeft", "ArrowLeft", "ArrowRight", "Enter");
  await expect.poll(() => destinationOf(page)).toBe(parentOf(path));
  expect(await panelText(page, "[data-path] .chance")).toMatch(/\d%/);
  expect(await panelFaults(page)).toEqual([]);
  await press(page, "Slash");
  await expect.poll(() => panelText(page, "[data-path] .chance")).toBeUndefined();
  await press(page, TO_PANEL, "Enter");
  await expect.poll(() => destinationOf(page)).toBe(path);
});

test("the pointer raises a suggestion too, and a click anywhere on its row chooses the level shown", async () => {
  const page = await editing(CHESS_ENTRY);
  const [path] = await panelPaths(page);
  const panel = await panelOf(page);
  await panel.click("[title='One level up']", { count: 2 });
  await panel.click("[data-path]");
  await expect.poll(() => destinationOf(page)).toBe(parentOf(parentOf(path)));
});
