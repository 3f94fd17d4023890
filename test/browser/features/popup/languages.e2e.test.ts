import { afterAll, beforeAll, expect, test } from "vitest";
import { type ChromiumSession, startChromium } from "../../../support/chromium.ts";
import { textOf } from "../../../support/views.ts";

let clew: ChromiumSession;
beforeAll(async () => {
  clew = await startChromium();
});
afterAll(() => clew?.close());

// The pages are model-written.
test.each([
  {
    language: "ja",
    topic: "Sports/Soccer",
    title: "サッカー日本代表、後半のゴールで逆転勝利",
    text: "サッカーのワールドカップ予選で、日本代表は後半にフォワードが二つのゴールを決めて勝った。監督は試合のあと、選手の守備とゴールキーパーをたたえた。",
  },
  {
    language: "ru",
    topic: "Games/Board_Games",
    title: "Шахматы для начинающих: дебюты и эндшпиль",
    text: "Гроссмейстер объясняет, как ходят ферзь, ладья и пешки, как поставить мат и как готовиться к шахматному турниру. В конце урока есть задачи.",
  },
  {
    language: "pt",
    topic: "Home/Cooking",
    title: "Receita de bolo de cenoura com cobertura de chocolate",
    text: "Bata os ovos com o açúcar e a manteiga, junte a farinha e o fermento e leve a massa ao forno por quarenta minutos. É uma sobremesa fácil e não precisa de muitos ingredientes.",
  },
])("a page in $language is about $topic, for its own words", async ({ language, topic, title, text }) => {
  const html = `<!doctype html><meta charset="utf-8"><title>${title}</title><h1>${title}</h1><p>${text}</p>`;
  const popup = await clew.click(await clew.visit(`https://${language}.example/`, html));
  const shown = await popup.waitForSelector("[data-topic]");
  expect(await shown.evaluate((element) => element.getAttribute("data-topic"))).toMatch(
    new RegExp(`^${topic}`),
  );
  const reasons = (await textOf(popup, `[data-path^="${topic}"] .words`)).split(", ");
  expect(reasons[0]).not.toBe("");
  for (const word of reasons) expect(`${title} ${text}`.toLowerCase()).toContain(word);
});
