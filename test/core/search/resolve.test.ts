import { expect, test } from "vitest";
import { resolveCategory } from "../../../lib/core/search/resolve.ts";
import { smallIndex } from "../../support/small-index.ts";

const index = await smallIndex();
const CHESS = "Games/Board_Games/Chess";

test.each([
  [CHESS, CHESS],
  [" top/games/board games/CHESS/ ", CHESS],
  ["Games\u00a0› Board Games\u00a0› Chess", CHESS],
  ["Top > Games > Boardgames > Chess", CHESS],
  ["https://curlie.org/en/Games/Board_Games/Chess/", CHESS],
  ["world/deutsch/wissen/bucher", "World/Deutsch/Wissen/Bücher"],
  ["computers/languages/c", "Computers/Languages/C"],
  ["computers/languages/c++", "Computers/Languages/C++"],
  ["games", "Games"],
  ["recipe collections", "Home/Cooking/Recipe_Collections"],
])("%s means %s", (typed, path) => {
  expect(resolveCategory(index, typed)).toEqual({ path, candidates: [] });
});

test("a name that several categories have is asked about", () => {
  const { path, candidates } = resolveCategory(index, "chess");
  expect(path).toBeUndefined();
  expect(candidates.slice(0, 2)).toEqual([CHESS, "Arts/Theatre/Musicals/C/Chess"]);
});

test.each(["joseki", "cook"])("a keyword or part of a name, like %s, is only a candidate", (typed) => {
  const { path, candidates } = resolveCategory(index, typed);
  expect(path).toBeUndefined();
  expect(candidates).not.toEqual([]);
});

test("a path that the index lacks is not taken for its parent", () => {
  expect(resolveCategory(index, "games/board games/chess/Boxing")).toEqual({
    candidates: [CHESS],
    missing: `${CHESS}/Boxing`,
  });
});

test.each(["", " / ", "?!", "zzqx"])("%j means nothing", (typed) => {
  expect(resolveCategory(index, typed)).toEqual({ candidates: [] });
});
