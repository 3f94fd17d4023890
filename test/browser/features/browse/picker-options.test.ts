import { expect, test } from "vitest";
import { pickerOptions } from "../../../../lib/browser/features/browse/picker-options.ts";
import { smallIndex } from "../../../support/small-index.ts";

const index = await smallIndex();
const OWN = "Games/Chess_Boxing";
const paths = async (query, scope = {}) =>
  (await pickerOptions(index, [OWN], query, scope)).map(({ path }) => path);

test("offers the shortlist before anything is typed", async () => {
  expect(await paths("", { shortlist: ["Home/Cooking"] })).toEqual(["Home/Cooking"]);
});

test("offers the user's own categories beside the index's, each once", async () => {
  const offered = await paths("chess", { shortlist: ["Games/Board_Games/Chess"] });
  expect(offered.slice(0, 2)).toEqual(["Games/Board_Games/Chess", OWN]);
  expect(new Set(offered).size).toBe(offered.length);
  expect(await paths("chess", { within: "Arts" })).not.toContain(OWN);
});

test("offers a typed path that the index lacks only where that is allowed", async () => {
  expect(await paths("Computers/Large Models", { allowsNew: true })).toEqual(["Computers/Large_Models"]);
  expect(await paths("Computers/Large Models")).toEqual(["Computers"]);
  expect(await paths("https://other.example/page", { allowsNew: true })).toEqual([]);
});

test.each([
  ["a path that the index lacks", "Games/Chess/Clubs", "Games/Chess/Clubs"],
  ["the same as a breadcrumb in lower case", "games › board games › Clubs", "Games/Board_Games/Clubs"],
  ["a path that begins a longer name", "games/board games/chess", "Games/Board_Games/Chess"],
  ["one of the user's own", "games/chess boxing", OWN],
  ["an unfinished name", "Games/Board_Games/Chess_Var", "Games/Board_Games/Chess_Variants"],
  ["names that do not begin at the top", "chess/clubs", "Games/Board_Games/Chess/Clubs"],
])("what was typed wins: %s", async (_, query, first) => {
  expect((await paths(query, { allowsNew: true }))[0]).toBe(first);
});

test("where no new path is allowed, the nearest comes before a loose match", async () => {
  expect((await paths("Games/Board_Games/Clubs")).slice(0, 2)).toEqual([
    "Games/Board_Games",
    "Games/Board_Games/Chess/Clubs",
  ]);
});
