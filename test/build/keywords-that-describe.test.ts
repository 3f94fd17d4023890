import { expect, test } from "vitest";
import { StringList } from "../../lib/build/string-list.ts";
import { urlCutter } from "../../lib/build/url-cutter.ts";
import { annotationOf } from "../../lib/core/index/annotation.ts";
import { searchCategories } from "../../lib/core/search/search.ts";
import { indexOfRows, keywordsIn } from "../support/building.ts";

const PAPERS = ["monads", "parsing", "types", "proofs"];

const index = await indexOfRows([
  { category: "Recreation/Bars", description: `Pubs near the campus of Kent, on mars. ${PAPERS.join(" ")}` },
  ...PAPERS.map((word) => ({ category: "Computers/Miranda", url: `http://cs.kent.example/pubs/${word}/` })),
  { category: "Reference/Universities", url: "http://www.kent.example/" },
  { category: "Science/Planets", url: "http://mars.example/" },
  { category: "World/Deutsch/Sport/Tennis", url: "http://tennis-mars.example/" },
  { category: "World/Deutsch/Sport/Vereine", url: "http://mars-tennis.example/" },
  { category: "Arts/Origami", description: "Includes information on cranes, from paperfoldcom." },
  { category: "Science/Information", description: "Includes information on storms." },
]);

test("a shared domain and the fixed parts of its paths describe only its home page", () => {
  expect(keywordsIn(index, "Computers/Miranda").sort()).toEqual(["miranda", ...PAPERS].sort());
  expect(keywordsIn(index, "Reference/Universities")).toContain("kent");
  expect(searchCategories(index, "pubs").map(({ path }) => path)).toEqual(["Recreation/Bars", "Recreation"]);
});

test("a short word of one language is not read into the addresses of another", () => {
  expect(keywordsIn(index, "Science/Planets")).toContain("mars");
  expect(keywordsIn(index, "World/Deutsch/Sport/Vereine").sort()).toEqual(["tennis", "vereine"]);
});

test("a rare short word counts if it stands alone, but not as a piece of a longer run", () => {
  const words = ["chess", "club", "lith", "ken"];
  const list = new StringList();
  for (const word of words) list.push(word);
  const cut = urlCutter({
    words: list.packed,
    terms: Int32Array.of(0, 1, 2, 3),
    costs: Float64Array.of(7, 4, 12, 7),
  });
  const wordsIn = (key) => cut(key).map((term) => words[term]);
  expect(wordsIn("ukchessclub.example")).toEqual(["chess", "club"]);
  expect(wordsIn("lithclub.example")).toEqual(["club"]);
  expect(wordsIn("lith-club.example")).toEqual(["lith", "club"]);
  expect(wordsIn("kenro.example")).toEqual([]);
});

test("filler is shown only where a name has it", async () => {
  const shownIn = async (path) =>
    (await annotationOf(index, index.tree.find(path), 10)).keywords.map(({ word }) => word).sort();
  expect(await shownIn("Arts/Origami")).toEqual(["cranes", "origami"]);
  expect(await shownIn("Science/Information")).toEqual(["information", "storms"]);
});
