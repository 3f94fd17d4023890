import type { Page } from "puppeteer-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { type FirefoxSession, hasFirefox, startFirefox } from "../../../support/firefox.ts";
import { press } from "../../../support/forms.ts";
import { CHESS_PATH } from "../../../support/pages.ts";
import { finished, storedRows } from "../../../support/queue.ts";

const CHESS = "Chess tournaments, ratings, annotated games and lessons.";
const URLS = [1, 2, 3, 4, 5].map((number) => `http://rooks${number}.example/`);

describe.skipIf(!hasFirefox)("the queue in Firefox", () => {
  let clew: FirefoxSession;
  let page: Page;
  beforeAll(async () => {
    clew = await startFirefox();
    page = await clew.open("queue");
  });
  afterAll(() => clew?.close());

  const rowAt = async (place: number) => (await storedRows(page))[place];
  const decisionAt = (place: number) => expect.poll(async () => (await rowAt(place)).decision);
  const opens = (place: number) => page.waitForSelector(`[data-open="${URLS[place]}"]`);
  const listHasFocus = () => page.waitForSelector("[role=grid]:focus");

  test("is worked through by keyboard alone", async () => {
    await page.bringToFront();
    await page.focus("textarea");
    const lines = URLS.map((url) => [url, "Rook  Corner", CHESS, CHESS_PATH].join("\t"));
    await page.evaluate((text) => document.execCommand("insertText", false, text), lines.join("\n"));
    await press(page, "Control+Enter");
    await listHasFocus();
    await finished(page);

    await press(page, "End");
    await opens(4);
    await press(page, "Home", "ArrowDown", "ArrowUp", "k");
    await decisionAt(0).toEqual({ kind: "keep" });

    // Firefox's own key for finding in a page.
    await press(page, "/");
    await page.keyboard.type("Sports/Tennis");
    await press(page, "Enter");
    await decisionAt(1).toEqual({ kind: "move", path: "Sports/Tennis" });
    await listHasFocus();

    await press(page, "r", "2");
    await decisionAt(2).toEqual({ kind: "reject", reason: "Dead site" });
    await press(page, "Control+z");
    await decisionAt(2).toBeUndefined();
    await press(page, "n");
    await page.waitForSelector("[data-group=Parent]");
    await press(page, "0");
    await decisionAt(2).toMatchObject({ kind: "move" });

    await opens(3);
    await press(page, "t");
    await expect.poll(async () => (await rowAt(3)).edited?.title).toBe("Rook Corner");
    await press(page, "e", "End");
    await page.keyboard.type(" Club");
    await press(page, "Enter");
    await expect.poll(async () => (await rowAt(3)).edited?.title).toBe("Rook Corner Club");
    await listHasFocus();
    await press(page, "m", "Escape");
    await listHasFocus();

    await press(page, "Home", "Backspace");
    await decisionAt(0).toBeUndefined();
  });
});
