import { afterAll, beforeAll, expect, test } from "vitest";
import { packBundle } from "../../../lib/core/index/bundle.ts";
import { buildIndex } from "../../../lib/node/build/build-index.ts";
import { type ChromiumSession, startChromium } from "../../support/chromium.ts";
import { answered, CHESS_ENTRY, EDITOR_FORM, editorAddress, enter, panelText } from "../../support/forms.ts";
import { loadIndexFile } from "../../support/index-file.ts";
import { BAKING, CHESS } from "../../support/pages.ts";
import { answerIn, clickButton, textOf } from "../../support/views.ts";

const INFERRED = "Games/Board_Games/Chess";
const LINE = "The path of Chess is inferred";
const WHY = "covers only some branches";

async function* rows() {
  yield { category: "Games/Board_Games/Go", url: "https://go.example/", description: "Joseki and stones." };
  yield { category: INFERRED, isInferred: true };
}

let clew: ChromiumSession;
beforeAll(async () => {
  clew = await startChromium();
  await loadIndexFile(clew, "games.clew", await packBundle(await buildIndex([{ date: "2026", rows }])));
});
afterAll(() => clew?.close());

const clickOn = async (content) => clew.click(await clew.visit("https://site.example/", content));

test("the popup says that a path is inferred, beside Suggest and in Correct", async () => {
  const popup = await clickOn(CHESS);
  expect(await textOf(popup, ".actions > .inferred")).toContain(LINE);
  await popup.screenshot({ path: "/tmp/sh/s1.png" }); // SHOT
  await clickButton(popup, "Correct…");
  expect(await textOf(popup, ".category-picker .inferred")).toContain(LINE);
  await popup.screenshot({ path: "/tmp/sh/s2.png" }); // SHOT
});

test("so does the category browser", async () => {
  const page = await clew.open(`browse/${INFERRED}`);
  expect(await textOf(page, "article .inferred")).toContain(LINE);
  await page.screenshot({ path: "/tmp/sh/s3.png" }); // SHOT
});

test("a page that fits none of the index's branches gets no answer, but the reason", async () => {
  const popup = await clickOn(BAKING);
  expect(await answerIn(popup)).toBe("");
  expect(await textOf(popup, ".answer")).toContain(WHY);
  expect(await textOf(popup, ".actions")).not.toContain("Suggest");
  await popup.screenshot({ path: "/tmp/sh/s4.png" }); // SHOT
});

test("the assistant says both", async () => {
  const form = await answered(await clew.visit(editorAddress(), EDITOR_FORM));
  await enter(form, CHESS_ENTRY);
  await expect.poll(() => panelText(form)).toContain(LINE);
  await form.screenshot({ path: "/tmp/sh/s5.png" }); // SHOT
  await enter(form, { url: "", title: "Sourdough", description: "Recipes for baking bread and cakes." });
  await expect.poll(() => panelText(form)).toContain(WHY);
});
