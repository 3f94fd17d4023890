import { afterEach, beforeEach, expect, test } from "vitest";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import { downloadBy } from "../../../support/download.ts";
import { readCatalogue } from "../../../support/gathering.ts";
import { ask } from "../../../support/messages.ts";
import { accessibilityFaults, pathsIn, textOf } from "../../../support/views.ts";

let clew: ChromiumSession;
beforeEach(async () => {
  clew = await startChromium();
});
afterEach(() => clew?.close());

const CHOSEN = "Arts/Music/Instruments/Winds/Woodwinds/Saxophone";
const COACH = `<title>Chess coaching &lt;b&gt;now</title><p>Gambit lessons, endgame puzzles and tournament preparation.`;
const SIMILAR = "<title>A chess coach</title><p>Lessons on gambits and endgames before your tournament.";
const BREAD = "<title>Sourdough bread</title><p>Recipes for baking loaves with rye flour and yeast.";

const clickOn = async (url, content) => clew.click(await clew.visit(url, content));
const firstIn = async (popup) => (await pathsIn(popup))[0];
const firstFor = async (url, content) => firstIn(await clickOn(url, content));

async function correct(popup) {
  await popup.locator("button::-p-text(Correct…)").click();
  await popup.waitForSelector("[role=combobox]:focus");
  await popup.keyboard.type("saxophone");
  await popup.waitForSelector(`[aria-busy=false] [aria-selected=true][data-option="${CHOSEN}"]`);
  expect(await accessibilityFaults(popup)).toEqual([]);
  await popup.keyboard.press("Enter");
  await expect.poll(() => firstIn(popup)).toBe(CHOSEN);
}

test("a correction in the popup can be undone there", async () => {
  const popup = await clickOn("https://coach.example/", COACH);
  const before = await pathsIn(popup);
  await correct(popup);
  expect(await textOf(popup, ".answer")).toContain("You corrected this");
  await popup.locator("button::-p-text(Undo correction)").click();
  await expect.poll(() => pathsIn(popup)).toEqual(before);
});

test("a correction outlives the worker, leads similar pages, and is listed, exported, undone and redone", async () => {
  await correct(await clickOn("https://coach.example/", COACH));
  await clew.stopWorker();
  expect(await firstFor("http://www.coach.example/index.html", BREAD)).toBe(CHOSEN);
  expect(await firstFor("https://similar.example/", SIMILAR)).toBe(CHOSEN);
  expect(await firstFor("https://bread.example/", BREAD)).toMatch(/Bread|Baking/);

  const list = await clew.open("corrections");
  await list.waitForSelector("tbody tr");
  expect(await textOf(list, "tbody")).toMatch(/Chess coaching <b>now.*Saxophone.*chess/s);
  expect(await accessibilityFaults(list)).toEqual([]);
  expect(await downloadBy(clew, list, "Export CSV", "clew-corrections.csv")).toContain(`<b>now,${CHOSEN}`);
  const { corrections } = JSON.parse(await downloadBy(clew, list, "Export JSON", "clew-corrections.json"));
  expect(corrections).toMatchObject([{ url: "https://coach.example/", path: CHOSEN }]);

  await list.click("tbody button");
  await list.waitForSelector("::-p-text(No corrections yet)");
  expect(await accessibilityFaults(list)).toEqual([]);
  expect(await firstFor("https://similar.example/", SIMILAR)).toMatch(/Chess/);

  await list.bringToFront();
  await list.click("button::-p-text(Redo)");
  await list.waitForSelector("tbody tr");
  expect(await firstFor("https://similar.example/", SIMILAR)).toBe(CHOSEN);
});

test("a double click on Undo or on Redo counts once, whatever slides under the pointer", async () => {
  const list = await clew.open("corrections");
  for (const name of "abcdef")
    await ask(list, "corrections:save", { url: `https://${name}.example/`, path: "Games" });
  await list.reload();
  const rowCount = () => list.$$eval("tbody tr", (rows) => rows.length);
  /** As a hand does it: the page has changed before the second click. */
  async function doubleClick(selector, rowsAfter) {
    await (await list.waitForSelector(selector)).hover();
    for (const clickCount of [1, 2]) {
      await list.mouse.down({ clickCount });
      await list.mouse.up({ clickCount });
      await expect.poll(rowCount).toBe(rowsAfter);
    }
    expect(await readCatalogue(clew, "corrections")).toHaveLength(rowsAfter);
    await list.bringToFront();
  }
  await doubleClick("tbody tr:nth-child(2) button", 5);
  await doubleClick("tbody tr:nth-child(2) button", 4);
  await doubleClick("button::-p-text(Redo)", 5);
});
