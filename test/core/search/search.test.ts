import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { searchCategories } from "../../../lib/core/search/search.ts";
import { loadIndex } from "../../../lib/node/files/index-folder.ts";
import { smallIndex } from "../../support/small-index.ts";

const index = await smallIndex();
const paths = (query, options) => searchCategories(index, query, options).map(({ path }) => path);

test.each([
  ["a name, the larger category first", "chess", "Games/Board_Games/Chess"],
  ["an unfinished name", "cook", "Home/Cooking"],
  ["a name with an ancestor's", "musical chess", "Arts/Theatre/Musicals/C/Chess"],
  ["a plural for a singular", "recipes", "Home/Cooking/Recipe_Collections"],
  ["a singular for a plural", "pony", "Recreation/Pets/Ponies"],
  ["a name without its accents", "BUCHER", "World/Deutsch/Wissen/Bücher"],
  ["accents typed apart", "bu\u0308cher", "World/Deutsch/Wissen/Bücher"],
  ["part of a compound", "schach", "World/Deutsch/Spiele/Fernschach"],
  ["part of a Chinese name", "大学", "World/Chinese_Simplified/教育/中文大学"],
  ["a name with signs", "c++", "Computers/Languages/C++"],
  ["a name that is a stop word", "games go", "Games/Board_Games/Go"],
  ["words around a stop word", "chess and clubs", "Games/Board_Games/Chess/Clubs"],
  ["an unfinished path", "Games/Board_Games/Chess_Var", "Games/Board_Games/Chess_Variants"],
  ["a path in lower case", "games/board games/chess", "Games/Board_Games/Chess"],
  ["a Curlie address", "https://curlie.org/de/Wissen/B%C3%BCcher/", "World/Deutsch/Wissen/Bücher"],
])("finds %s", (_, query, first) => {
  expect(paths(query)[0]).toBe(first);
});

test.each(["joseki", "jose"])("finds a category by its keyword %s, and says so", (query) => {
  expect(searchCategories(index, query)[0]).toEqual({
    path: "Games/Board_Games/Go",
    sites: 1,
    keywords: ["joseki"],
  });
});

test("a whole path gives the category and then its children", () => {
  expect(paths("Top/Games/Board Games/Chess/")).toEqual([
    "Games/Board_Games/Chess",
    "Games/Board_Games/Chess/Clubs",
  ]);
});

test("every word must match", () => {
  expect(paths("chess sourdough")).toEqual([]);
});

test("keeps within a branch", () => {
  expect(paths("chess", { within: "Arts" })[0]).toBe("Arts/Theatre/Musicals/C/Chess");
  expect(paths("Games/Board_Games", { within: "Arts" })).toEqual([]);
  expect(paths("chess", { within: "Nowhere" })).toEqual([]);
});

test("constructor and __proto__ are only words", () => {
  expect(paths("constructor")[0]).toBe("Computers/Languages/C++");
  expect(paths("__proto__")).toEqual([]);
});

test.each(["", "  ", "?!", "x".repeat(100_000)])(
  "finds nothing for a query without a known word (%#)",
  (query) => {
    expect(paths(query)).toEqual([]);
  },
);

test("a limit gives the start of the whole ranking, whatever is typed", () => {
  const queries = fc.oneof(fc.string({ unit: "grapheme" }), fc.constantFrom("c", "ga", "game", "chess", "w"));
  fc.assert(
    fc.property(queries, fc.integer({ min: 1, max: 4 }), (query, limit) => {
      expect(paths(query, { limit })).toEqual(paths(query, { limit: 1000 }).slice(0, limit));
    }),
    { seed: 1, numRuns: 300 },
  );
});

describe("on the shipped index", async () => {
  const shipped = await loadIndex();
  test.each([
    ["chess", "Games/Board_Games/Abstract/Battle_Games/Chess"],
    ["C#", "Computers/Programming/Languages/C-sharp"],
    ["c# programming", "Computers/Programming/Languages/C-sharp"],
    ["C++", "Computers/Programming/Languages/C++"],
    ["saxopho", "Arts/Music/Instruments/Winds/Woodwinds/Saxophone"],
    ["python web", "Computers/Programming/Languages/Python/Web"],
    ["Arts/Music/Bands_and_Artists/B/Beatl", "Arts/Music/Bands_and_Artists/B/Beatles"],
  ])("%s finds %s first", (query, path) => {
    expect(searchCategories(shipped, query)[0].path).toBe(path);
  });
});
