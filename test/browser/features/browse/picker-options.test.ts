import { expect, test } from "vitest";
import { pickerOptions } from "../../../../lib/browser/features/browse/picker-options.ts";
import { smallIndex } from "../../../support/small-index.ts";

const index = await smallIndex();
const OWN = "Games/Chess_Boxing";
const paths = (query, scope = {}) => pickerOptions(index, [OWN], query, scope).map(({ path }) => path);

test("offers the shortlist before anything is typed", () => {
  expect(paths("", { shortlist: ["Home/Cooking"] })).toEqual(["Home/Cooking"]);
});

test("offers the user's own categories beside the index's, each once", () => {
  const offered = paths("chess", { shortlist: ["Games/Board_Games/Chess"] });
  expect(offered.slice(0, 2)).toEqual(["Games/Board_Games/Chess", OWN]);
  expect(new Set(offered).size).toBe(offered.length);
  expect(paths("chess", { within: "Arts" })).not.toContain(OWN);
});

test("offers a typed path that the index lacks only where that is allowed", () => {
  expect(paths("Computers/Large Models", { allowsNew: true })).toEqual(["Computers/Large_Models"]);
  expect(paths("Computers/Large Models")).toEqual([]);
  expect(paths("https://other.example/page", { allowsNew: true })).toEqual([]);
});
