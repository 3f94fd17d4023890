import fc from "fast-check";
import { expect, test } from "vitest";
import { beliefOf, chanceWithin } from "../../../lib/core/classify/belief.ts";
import { calibrate } from "../../../lib/core/theseus/calibrate.ts";
import { categoriseLinks } from "../../../lib/core/theseus/categorise.ts";
import { decayAt, Matcher } from "../../../lib/core/theseus/match-vectors.ts";
import { nounPhrasesOf } from "../../../lib/core/theseus/noun-phrases.ts";
import { strictTheseus } from "../../../lib/core/theseus/strict.ts";
import { isAlphabetLevel } from "../../../lib/core/tree/path.ts";
import { treeOfPaths } from "../../../lib/core/tree/tree.ts";
import { buildIndex } from "../../../lib/node/build/build-index.ts";
import { loadIndex } from "../../../lib/node/files/index-folder.ts";
import { openBuilt } from "../../support/building.ts";

const TEXTS = {
  "Science/Biology": "Cells, genes and evolution.",
  "Science/Botany": "Ferns and mosses.",
  "Technology/Biology": "Fermenters and reactors.",
  "Recreation/Autos": "Engines and tyres.",
  "Recreation/Hunting_and_Fishing": "Rods and rifles.",
  "Recreation/Dogs": "Kennels and leads.",
  "Arts/People/J/Jobs,_Steve": "Biography.",
  "Games/Chess": "Gambit, endgame and checkmate lessons.",
  "Games/Poker": "Bluffs, chips and flops.",
};
const files = await buildIndex([
  {
    date: "2026",
    async *rows() {
      for (const [category, description] of Object.entries(TEXTS)) yield { category, description };
    },
  },
]);
const index = await openBuilt(files);

async function winners(contextPath: string[], options = {}, from = index) {
  const matchesOf = await strictTheseus(from, { nounPhrasesOf, ...options });
  return matchesOf(contextPath).map(({ category }) => from.tree.pathOf(category));
}

test("the paper's example: Biology weighs 2.13093, and Science/Biology wins", async () => {
  const contextPath = [
    "MIT Biology Hypertextbook",
    "an introductory resource on biology",
    "Yahoo! Science: Biology",
  ];
  const [winner, ...others] = (await strictTheseus(index, { nounPhrasesOf, usesVariants: false }))(
    contextPath,
  );
  expect([index.tree.pathOf(winner.category), others]).toEqual(["Science/Biology", []]);
  expect(winner.vector[0]).toBe(0.5);
  expect(winner.vector[1]).toBeCloseTo(2.13093, 5);
  expect(await winners(contextPath)).toEqual(["Science/Biology"]);
});

test("a vector that starts with a zero is discarded, and one with a trailing zero is cut", async () => {
  expect(await winners(["Biology"], { usesVariants: false })).toEqual([]);
  expect(await winners(["Science"])).toEqual(["Science"]);
});

test("the longest vector wins, and then the larger sum", async () => {
  expect(await winners(["Games", "Games", "Science: Botany"], { usesVariants: false })).toEqual([
    "Science/Botany",
  ]);
  expect(await winners(["Poker", "Chess", "Games"])).toEqual(["Games/Poker"]);
});

test("A_and_B matches either word, and alphabet levels need no match", async () => {
  expect(await winners(["Fishing", "Recreation"])).toEqual(["Recreation/Hunting_and_Fishing"]);
  expect(await winners(["Steve Jobs", "People", "Arts"])).toEqual(["Arts/People/J/Jobs,_Steve"]);
});

test("only noun phrases match", async () => {
  expect(nounPhrasesOf("We quickly wrote a short guide to marine biology")).toEqual([
    "short guide",
    "marine biology",
  ]);
  const contextPath = ["They hunted for a bargain", "Recreation"];
  expect(await winners(contextPath)).toEqual(["Recreation"]);
  expect(await winners(contextPath, { nounPhrasesOf: undefined })).toEqual([
    "Recreation/Hunting_and_Fishing",
  ]);
});

test("WordNet's synonyms and hyponyms match, and an index without them still works", async () => {
  expect(await winners(["Automobiles", "Recreation"])).toEqual(["Recreation/Autos"]);
  expect(await winners(["A poodle", "Recreation"])).toEqual(["Recreation/Dogs"]);
  const { variants: _, ...sections } = files.manifest.sections;
  const older = await openBuilt({ ...files, manifest: { ...files.manifest, sections } });
  expect(await winners(["A poodle", "Recreation"], {}, older)).toEqual(["Recreation"]);
});

test("the inverted index finds what trying every category finds", () => {
  const name = fc.constantFrom("cat", "dog", "elk", "fox", "B");
  const paths = fc.array(fc.array(name, { minLength: 1, maxLength: 4 }).map((names) => names.join("/")));
  const mentions = fc.array(
    fc.uniqueArray(name).map((names) => new Set<string>(names)),
    { maxLength: 4 },
  );
  fc.assert(
    fc.property(paths, mentions, (paths, contexts) => {
      const { tree, ids } = treeOfPaths(new Map(paths.map((path) => [path, 1])));
      const weightOf = (name: string) =>
        contexts.reduce((sum, each, place) => sum + (each.has(name) ? decayAt(place) : 0), 0);
      const slow = [...ids]
        .filter(([, category]) => !isAlphabetLevel(tree.nameOf(category)))
        .map(([path, category]) => ({
          category,
          vector: path
            .split("/")
            .filter((each) => !isAlphabetLevel(each))
            .map(weightOf),
        }))
        .filter(({ vector }) => !vector.includes(0));
      expect(new Matcher(tree).matchesOf(contexts).sort((a, b) => a.category - b.category)).toEqual(slow);
    }),
    { seed: 1 },
  );
});

test("where strict matching abstains, the keyword sets answer, with the context's words as reasons", async () => {
  const contextPath = ["Rook endgame", "with a checkmate"];
  expect(await winners(contextPath)).toEqual([]);
  const [{ suggestions }] = await categoriseLinks(index, [{ url: "https://poker.org/", contextPath }], {
    nounPhrasesOf,
  });
  expect(suggestions[0]).toMatchObject({ path: "Games/Chess", words: expect.arrayContaining(["endgame"]) });
});

test("a link takes the topic of its own list, not that of the next", async () => {
  const lists = [
    ["Gambit", "Checkmate", "Zzyzx"],
    ["Bluffs", "Flops", "Zzyzx"],
  ];
  const links = lists.flatMap((anchors, list) =>
    anchors.map((anchor) => ({ url: "https://a.org/", contextPath: [anchor], list })),
  );
  const results = await categoriseLinks(index, links);
  expect([results[2], results[5]].map(({ suggestions }) => suggestions[0].path)).toEqual([
    "Games/Chess",
    "Games/Poker",
  ]);
});

test("a strict match adds to what the keyword sets say", async () => {
  const link = { url: "https://a.org/", contextPath: ["A poodle", "Recreation"] };
  const chance = async (usesVariants: boolean) =>
    chanceWithin((await categoriseLinks(index, [link], { usesVariants }))[0].belief, "Recreation/Dogs");
  expect(await chance(true)).toBeGreaterThan(await chance(false));
});

test.each(["Games/Poker", "Arts/People/J", "Games/Unheard_Of"])(
  "a listing in %s has that category first",
  async (category) => {
    const [{ answer, suggestions }] = await categoriseLinks(
      index,
      [{ url: "https://a.org/", contextPath: ["Gambit"] }],
      { category },
    );
    expect([answer, suggestions[0].path]).toEqual([category, category]);
    expect(suggestions.filter(({ path }) => path === category)).toHaveLength(1);
  },
);

test("a list in another language shares its topic too", async () => {
  const links = ["Schach: Eröffnungen und Endspiele für Anfänger", "Zzyzx"].map((anchor) => ({
    url: "https://a.org/",
    contextPath: [anchor, "Das sind meine liebsten Seiten, die ich jeden Tag besuche"],
    list: 0,
  }));
  const [, { language, belief }] = await categoriseLinks(index, links);
  expect(language).toBe("de");
  const [alone] = await categoriseLinks(index, links.slice(1));
  expect(chanceWithin(belief, "Games/Chess")).toBeGreaterThan(chanceWithin(alone.belief, "Games/Chess"));
});

test("a higher temperature evens out level 2, and keeps the shares below it and the sums above", () => {
  const belief = beliefOf([
    ["A/X/1", 0.6],
    ["A/X/2", 0.3],
    ["B/Y", 0.1],
  ]);
  const chances = ["A", "A/X", "A/X/1", "B"].map((path) => chanceWithin(calibrate(belief, 2), path));
  expect(chances).toEqual([0.75, 0.75, 0.5, 0.25].map((chance) => expect.closeTo(chance)));
});

test("links past those wanted in depth stop at level 2", async () => {
  const link = { url: "https://a.org/", contextPath: ["Chess openings and endgames"] };
  const [deep, rough] = await categoriseLinks(await loadIndex(), [link, link], { mostInDepth: 1 });
  expect(deep.suggestions[0].path).toMatch(/^Games\/Board_Games\/./);
  expect(rough.suggestions[0].path).toBe("Games/Board_Games");
});
