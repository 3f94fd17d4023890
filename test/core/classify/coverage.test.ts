import { expect, test } from "vitest";
import { beliefOf } from "../../../lib/core/classify/belief.ts";
import { believe } from "../../../lib/core/classify/believe.ts";
import { profileTexts } from "../../../lib/core/classify/profile.ts";
import { mixEvidence } from "../../../lib/core/evidence/mix.ts";
import { classify } from "../../../lib/odp/report/report.ts";
import { indexOfRows } from "../../support/building.ts";
import { GERMAN } from "../../support/pages.ts";

const LUGGAGE = {
  description: "Shop for suitcases, luggage and travel bags, with free shipping on all orders.",
};
const FERNS = { description: "Botany of ferns: spores, fronds and the herbarium's plant specimens." };

const indexOf = (texts) =>
  indexOfRows(
    Object.entries<string>(texts).map(([category, description], place) => ({
      category,
      description,
      url: `https://site${place}.example/`,
    })),
  );

const science = await indexOf({
  "Science/Biology/Botany": FERNS.description,
  "Science/Technology/Materials": "Polycarbonate shells for luggage and suitcases.",
});

test("an index of Science alone has no answer for a luggage shop", async () => {
  const report = await classify(science, LUGGAGE);
  expect(report).toMatchObject({ answer: null, uncovered: "topic" });
  expect(report.suggestions[0].confidence).toBeLessThan(0.05);
});

test("it still answers for its own topics", async () => {
  const report = await classify(science, FERNS);
  expect(report.answer).toMatch(/^Science\/Biology/);
  expect(report).not.toHaveProperty("uncovered");
});

test("a language that it lacks gets no answer either", async () => {
  const report = await classify(science, { html: GERMAN });
  expect(report).toMatchObject({ answer: null, uncovered: "language" });
  expect(report.suggestions[0].path).toBe("World/Deutsch");
});

test("an index of one language has no answer for an English page", async () => {
  const german = await indexOf({ "World/Deutsch/Spiele/Schach": "Schach und Turniere" });
  expect(await classify(german, LUGGAGE)).toMatchObject({ answer: null, uncovered: "topic" });
});

test("what the user has said of a page answers all the same", () => {
  const profile = profileTexts(science, [{ text: LUGGAGE.description, weight: 6 }], "en");
  const profiled = { index: science, profile, content: believe(science, profile) };
  const result = mixEvidence(profiled, [{ belief: beliefOf([["Shopping/Travel", 1]]), weight: 20 }]);
  expect([result.answer, result.uncovered]).toEqual(["Shopping/Travel", undefined]);
});

test("an index with names of its own answers, in any language", async () => {
  const own = await indexOf({
    "Stock/Bags": "Suitcases, luggage and travel bags.",
    "Verein/Schach": "Schach, Schachverein, Turniere und Mannschaften.",
  });
  expect((await classify(own, LUGGAGE)).answer).toBe("Stock/Bags");
  expect((await classify(own, { html: GERMAN })).answer).toBe("Verein/Schach");
});
