import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { OBSTACLE_MESSAGES } from "../../../../lib/core/classify/obstacle.ts";
import { AWKWARD_PAGES, NO_TOPIC } from "../../../support/awkward-pages.ts";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import { CHESS_TEXT, html } from "../../../support/pages.ts";
import { pathsIn, textOf } from "../../../support/views.ts";

let clew: ChromiumSession;
beforeAll(async () => {
  clew = await startChromium();
});
afterAll(() => clew?.close());

const saved = (name) => readFileSync(`${AWKWARD_PAGES}/${name}`, "utf8");
const clickOn = async (content) => clew.click(await clew.visit("https://site.example/", content));

test.each(Object.entries(NO_TOPIC))("%s is turned away as %s", async (name, obstacle) => {
  const popup = await clickOn(saved(name));
  expect(await textOf(popup, ".caveat")).toContain(OBSTACLE_MESSAGES[obstacle]);
  expect(await pathsIn(popup)).toEqual([]);
});

test("a tab's HTTP status counts, until the page's script goes to another address", async () => {
  const page = await clew.visit("https://site.example/", { body: html("Chess", CHESS_TEXT), status: 404 });
  const popup = await clew.click(page);
  expect(await textOf(popup, ".caveat")).toContain(OBSTACLE_MESSAGES.error);
  await popup.close();
  await page.evaluate(() => history.pushState(null, "", "/club"));
  expect((await pathsIn(await clew.click(page)))[0]).toContain("Chess");
});

test("a streamed block and a visible child of an invisible parent are read", async () => {
  expect((await pathsIn(await clickOn(saved("streamed.html")))).join()).toContain("Sourdough");
  const styles = "<style>div { visibility: hidden } section { visibility: visible }</style>";
  const body = `${styles}<p>Notes of the week<div>This domain is for sale<section>${CHESS_TEXT}</section></div>`;
  expect((await pathsIn(await clickOn(html("Notes", body))))[0]).toContain("Chess");
});
