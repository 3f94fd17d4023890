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
  await expect.poll(() => textOf(popup, ".actions > .inferred")).toContain(LINE);
  await clickButton(popup, "Correct…");
  await expect.poll(() => textOf(popup, ".category-picker .inferred")).toContain(LINE);
});

test("so does the category browser", async () => {
  const page = await clew.open(`browse/${INFERRED}`);
  await expect.poll(() => textOf(page, "article .inferred")).toContain(LINE);
});

test("a page that fits none of the index's branches gets no answer, but the reason", async () => {
  const popup = await clickOn(BAKING);
  expect(await answerIn(popup)).toBe("");
  expect(await textOf(popup, ".answer")).toContain(WHY);
  expect(await textOf(popup, ".actions")).not.toContain("Suggest");
});

test("the assistant says both", async () => {
  const form = await answered(await clew.visit(editorAddress(), EDITOR_FORM));
  await enter(form, CHESS_ENTRY);
  await expect.poll(() => panelText(form)).toContain(LINE);
  await enter(form, {
    url: "http://bread.example/",
    title: "Sourdough",
    description: "Recipes for baking bread and cakes.",
  });
  await expect.poll(() => panelText(form)).toContain(WHY);
});
