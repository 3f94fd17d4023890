import { expect, test } from "vitest";
import { listedIn } from "../../lib/core/index/listed-in.ts";
import { pageOfEntry } from "../../lib/core/pageparse/entry.ts";
import { DEFAULT_WEIGHTING } from "../../lib/core/pageparse/weighting.ts";
import { buildIndex } from "../../lib/node/build/build-index.ts";
import { classify } from "../../lib/odp/report/report.ts";
import { buildFrom, curlieFolder, keywordsIn, LISTINGS, pathsOf, scratchFile } from "../support/building.ts";
import { contentRdf } from "../support/dumps.ts";

const build = (options) => buildFrom([curlieFolder()], options);
const topsOf = (index) => pathsOf(index).filter((path) => !path.includes("/"));

/** Enough listings for several batches, with a few common words and many rare ones. */
function manyListings(count = 12_000) {
  const wordOf = (number) => `q${number.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])}k`;
  return Array.from({ length: count }, (_, row) => {
    const words = [3, 17, 101, 1009, 5003].map((cycle) => wordOf((row * 7) % cycle));
    return [
      `Arts/Part${row % 7}/Leaf${row % 300}`,
      `http://${words[3]}${words[2]}.example/${row}`,
      words[4],
      words.join(" "),
    ];
  });
}

test("Adult is left out unless it is asked for", async () => {
  expect(topsOf(await build({}))).toEqual(["Games", "Science", "World"]);
  expect(await listedIn(await build({}), "adult.example")).toBeUndefined();
  expect(topsOf(await build({ adult: true }))).toContain("Adult");
  expect(topsOf(await build({ only: ["Adult"] }))).toEqual(["Adult"]);
});

test("branches are kept or left out, and a misspelt one is pointed out", async () => {
  const index = await build({ only: ["Games", "Sci"], without: ["Games/Board_Games/Go"] });
  expect(pathsOf(index)).toEqual(["Games", "Games/Board_Games", "Games/Board_Games/Chess"]);
  expect(index.problems).toEqual(["No source has the branch Sci."]);
  await expect(build({ only: ["Sci"] })).rejects.toThrow(/No category is left/);
});

test("depth merges deeper categories into their ancestors", async () => {
  const index = await build({ depth: 2, only: ["Games"] });
  expect(pathsOf(index)).toEqual(["Games", "Games/Board_Games"]);
  expect(keywordsIn(index, "Games/Board_Games")).toEqual(expect.arrayContaining(["endgames", "joseki"]));
  expect((await listedIn(index, "goban.example"))?.paths).toEqual(["Games/Board_Games"]);
});

test("an excluded site gives no keyword, URL word or example, but stays listed", async () => {
  const index = await build({ excluded: ["gambit.example"] });
  const without = await buildFrom([curlieFolder(LISTINGS.slice(1))]);
  for (const name of ["tree", "keywords", "examples"]) {
    expect(index.manifest.sections[name]).toEqual(without.manifest.sections[name]);
  }
  expect((await listedIn(index, "gambit.example"))?.paths).toEqual(["Games/Board_Games/Chess"]);
});

test("a site that two sources list is one listing", async () => {
  const index = await buildFrom([curlieFolder(), scratchFile("content.rdf.u8", contentRdf(LISTINGS))]);
  expect(index.manifest.listings).toBe(5);
  expect(index.tree.sites[0]).toBe(5);
});

test("a high τ leaves a category the words of its name", async () => {
  expect(keywordsIn(await build({ support: 100 }), "Games/Board_Games").sort()).toEqual(["board", "games"]);
});

test("the weighting scheme is used and recorded", async () => {
  const weighting = {
    ...DEFAULT_WEIGHTING,
    local: "tf",
    tagWeights: { ...DEFAULT_WEIGHTING.tagWeights, title: 0 },
  };
  const index = await build({ weighting });
  expect(index.manifest.weighting).toEqual(weighting);
  expect(keywordsIn(index, "Science/Biology/Botany")).not.toContain("atlas");
  expect(keywordsIn(await build({}), "Science/Biology/Botany")).toContain("atlas");
});

test("a budget raises τ no further than it must, and the index is the one for that τ", async () => {
  const folder = curlieFolder(manyListings(4000));
  const free = (await buildFrom([folder], { support: 0.05 })).manifest;
  expect(free.support).toBe(0.05);
  const budget = free.sections.keywords.bytes / 2;
  const { manifest } = await buildFrom([folder], { support: 0.05, budget });
  expect(manifest.sections.keywords.bytes).toBeLessThanOrEqual(budget);
  expect((await buildFrom([folder], { support: manifest.support })).manifest).toEqual(manifest);
  const lower = await buildFrom([folder], { support: manifest.support * 0.9 });
  expect(lower.manifest.sections.keywords.bytes).toBeGreaterThan(budget);
  await expect(buildFrom([folder], { budget: 1000 })).rejects.toThrow(/names alone take/);
});

test("a listing's text counts as it would when PageParse reads it", async () => {
  const rows = LISTINGS.map(([category, , title, text]) => ({
    category,
    title,
    description: `${title} ${text}`,
  }));
  const pages = rows.map((row) => ({ category: row.category, page: pageOfEntry(row) }));
  const manifestOf = async (some) => (await buildIndex([{ date: "", rows: () => some }])).manifest;
  expect(await manifestOf(rows)).toEqual(await manifestOf(pages));
});

test("threads do not change a byte", async () => {
  const folder = curlieFolder(manyListings());
  expect((await buildFrom([folder], { threads: 2 })).manifest).toEqual((await buildFrom([folder])).manifest);
});

test("constructor and __proto__ are only words", async () => {
  const index = await buildFrom([
    curlieFolder([...LISTINGS, ["constructor/__proto__", "http://c.example/", "valueOf", "constructor"]]),
  ]);
  expect(keywordsIn(index, "constructor/__proto__")).toContain("constructor");
  expect((await classify(index, { title: "constructor valueOf" })).suggestions[0].path).toMatch(
    /^constructor/,
  );
});
