import { expect, test } from "vitest";
import { allKeywordSets, annotationOf } from "../../../lib/core/index/annotation.ts";
import { smallIndex } from "../../support/small-index.ts";

const index = await smallIndex();
const annotate = (path, limit = 50) => annotationOf(index, index.tree.find(path), limit);

test("gives a category's size, children, example sites and readable keywords", async () => {
  const chess = await annotate("Games/Board_Games/Chess");
  expect(chess).toMatchObject({
    sites: 3,
    listings: 2,
    children: [{ path: "Games/Board_Games/Chess/Clubs", sites: 1 }],
  });
  expect(chess.examples).toContain("knights.example");
  expect(chess.keywords.map(({ word }) => word)).toContain("puzzle");
  const weights = chess.keywords.map(({ weight }) => weight);
  expect(weights).toEqual(weights.toSorted((a, b) => b - a));
});

test("what sets a category apart is neither its name nor what its siblings share", async () => {
  const { keywords, distinctive } = await annotate("Games/Board_Games/Chess");
  expect(keywords.map(({ word }) => word)).toEqual(expect.arrayContaining(["game", "chess", "gambit"]));
  expect(distinctive).toContain("gambit");
  expect(distinctive).not.toContain("game");
  expect(distinctive).not.toContain("chess");
});

test("nothing sets an only child apart", async () => {
  expect((await annotate("Home/Cooking")).distinctive).toEqual([]);
});

test("lists every category once, with the keywords that it has alone", async () => {
  const sets = [...allKeywordSets(index, 0, 3)];
  expect(new Set(sets.map(({ path }) => path)).size).toBe(index.manifest.categories);
  for (const { path, keywords } of sets) expect(keywords).toEqual((await annotate(path, 3)).keywords);
});
