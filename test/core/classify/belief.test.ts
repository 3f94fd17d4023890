import { expect, test } from "vitest";
import { beliefOf, chanceWithin, mixBeliefs } from "../../../lib/core/classify/belief.ts";
import { answerOf, pickPaths } from "../../../lib/core/classify/suggest.ts";

const believed = (chances) => beliefOf(Object.entries(chances));

test("a category's chance counts for all its ancestors", () => {
  const belief = believed({ "Games/Board/Chess": 0.5, "Games/Board": 0.25, "Arts/Music": 0.25 });
  expect(belief.get("Games/Board")).toEqual({ exact: 0.25, within: 0.75 });
  expect(belief.get("Games")).toEqual({ exact: 0, within: 0.75 });
  expect(chanceWithin(belief, "Science")).toBe(0);
});

test("a belief that says nothing does not thin the others", () => {
  const mixed = mixBeliefs([
    [believed({ "Games/Board": 1 }), 3],
    [believed({ "Arts/Music": 1 }), 1],
    [new Map(), 100],
  ]);
  expect([chanceWithin(mixed, "Games"), chanceWithin(mixed, "Arts")]).toEqual([0.75, 0.25]);
});

test("another branch is picked before a likelier sibling of the first pick", () => {
  const belief = believed({
    "Games/Board/Chess/Clubs": 0.5,
    "Games/Board/Chess/News": 0.28,
    "Arts/Music/Jazz": 0.22,
  });
  expect(pickPaths(belief, 2)).toEqual(["Games/Board/Chess/Clubs", "Arts/Music/Jazz"]);
});

test("after the best, picks stand by falling chance, and one that holds another comes last", () => {
  const chances = {
    "Games/Board/Go": 0.5,
    "Games/Board/Chess": 0.14,
    "Arts/Music/Jazz": 0.12,
    "Games/Board": 0.24,
  };
  expect(pickPaths(believed(chances))).toEqual(Object.keys(chances));
});

test("an alphabet level that has a chance of its own is picked", () => {
  expect(pickPaths(believed({ "Arts/Bands/B": 0.9, "Arts/Bands": 0.1 }))).toEqual([
    "Arts/Bands/B",
    "Arts/Bands",
  ]);
});

test.each([
  [{ "Games/Board/Chess": 0.95, "Arts/Music": 0.05 }, "Games/Board/Chess"],
  [{ "Games/Board/Chess": 0.5, "Games/Board/Go": 0.45, "Arts/Music": 0.05 }, "Games/Board"],
  [{ "Games/Board": 0.45, "Games/Cards": 0.45, "Arts/Music": 0.1 }, "Games"],
  [{ "Games/Board": 0.4, "Arts/Music": 0.3, "Home/Cooking": 0.3 }, null],
  [{}, null],
])("the answer goes only as deep as is sure: %j", (chances, answer) => {
  const belief = believed(chances);
  expect(answerOf(belief, pickPaths(belief)[0], { toLevelTwo: 0.62, deeper: 0.8 })).toBe(answer);
});
