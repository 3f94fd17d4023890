import { expect, test } from "vitest";
import { searchInAnyLanguage } from "../../../lib/core/search/any-language.ts";
import { searchCategories } from "../../../lib/core/search/search.ts";
import { loadIndex } from "../../../lib/node/files/index-folder.ts";

const index = await loadIndex();
const CHESS = "Games/Board_Games/Abstract/Battle_Games/Chess";

test.each(["Schach", "шахматы", "échecs", "ajedrez"])(
  "%s finds Chess, and says by which word",
  async (query) => {
    const results = await searchInAnyLanguage(index, query, { limit: 2 });
    expect(results).toContainEqual(expect.objectContaining({ path: CHESS, translation: "chess" }));
  },
);

test("a word without a sure translation finds its nearest meaning", async () => {
  expect((await searchInAnyLanguage(index, "将棋"))[0].path).toMatch(/^Games\/Board_Games/);
  expect(await searchInAnyLanguage(index, "qzxjkv")).toEqual([]);
});

test("the category that has the typed name stays first", async () => {
  expect((await searchInAnyLanguage(index, "Schach"))[0].path).toMatch(/^World\/Deutsch\/.*\/Schach$/);
});

test.each(["chess", "gift", "pain", "saxopho", "World/Deutsch/Spiele"])(
  "%s is not translated",
  async (query) => {
    expect(await searchInAnyLanguage(index, query)).toEqual(searchCategories(index, query));
  },
);
