import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { isInferred } from "../../lib/core/index/inferred.ts";
import { listedIn } from "../../lib/core/index/listed-in.ts";
import { classify } from "../../lib/odp/report/report.ts";
import { buildFrom, indexOfRows, keywordsIn, pathsOf, scratchFolder } from "../support/building.ts";

const STATE = "World/Deutsch/Regional/Europa/Deutschland/Saarland";
const CHURCHES = "Society/Religion_and_Spirituality/Christianity";

function buildCorpus() {
  const folder = scratchFolder();
  const winery = {
    url: "http://weingut.example/",
    categories: [`${STATE}/Perl`],
    title: "Weingut mit Riesling",
  };
  const files = {
    "listings.tsv.gz": "http://go.example/\tGames/Board_Games/Go\teditor\n",
    "descriptions.tsv.gz": "Games/Dice\tYahtzee\teditor\n",
    "sites.jsonl.gz": "",
    "pages.jsonl.gz": "",
    "categories.txt.gz": "Games/Board_Games\nGames/Dice\nGames/Board_Games/Go/Clubs\nKids_and_Teens/Arts\n",
    "local.jsonl.gz": `${JSON.stringify(winery)}\n`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), gzipSync(text));
  writeFileSync(join(folder, "holdout.txt"), "held.example\n");
  return buildFrom([folder]);
}

test("only the paths that nothing else confirms are recorded as inferred", async () => {
  const index = await buildCorpus();
  const inferred = [];
  for (const path of pathsOf(index)) if (await isInferred(index, path)) inferred.push(path);
  expect(inferred).toEqual(["Games/Board_Games/Go/Clubs", "Kids_and_Teens/Arts"]);
});

test("the corpus's local sites are listed, but give their place no keyword", async () => {
  const index = await buildCorpus();
  expect((await listedIn(index, "http://weingut.example/")).paths).toEqual([`${STATE}/Perl`]);
  expect(keywordsIn(index, `${STATE}/Perl`)).toEqual(["perl"]);
});

test("the one state that an index knows is suggested only for a text that names it", async () => {
  const index = await indexOfRows([
    { category: `${STATE}/Perl`, isInferred: true },
    { category: `${STATE}/Merzig`, isInferred: true },
  ]);
  const reachesState = async (place) => {
    const description = `Das Weingut liegt regional im ${place} in Deutschland und stellt sich und seine Weine vor.`;
    const { regional, suggestions } = await classify(index, { description });
    return [...regional, ...suggestions].some(({ path }) => path.startsWith(STATE));
  };
  expect([await reachesState("Saarland"), await reachesState("Rheingau")]).toEqual([true, false]);
});

test("a category without sites is reached, though its ancestor lists all that belong there", async () => {
  const index = await indexOfRows([
    ...Array.from({ length: 500 }, (_, site) => ({
      category: CHURCHES,
      url: `http://church${site}.example/`,
    })),
    ...["Baptist", "Lutheran", "Quaker"].map((name) => ({
      category: `${CHURCHES}/Denominations/${name}`,
      isInferred: true,
    })),
  ]);
  const { suggestions } = await classify(index, {
    description: "A Lutheran church and its worship services.",
  });
  expect(suggestions[0].path).toBe(`${CHURCHES}/Denominations/Lutheran`);
});

test("a town without sites is reached by a text that names its state too", async () => {
  const US = "Regional/North_America/United_States";
  const index = await indexOfRows([
    { category: "Arts/Literature", url: "http://books.example/", description: "Reading novels and poetry." },
    ...[
      "Texas/Localities/A/Austin",
      "Minnesota/Localities/A/Austin",
      "Pennsylvania/Localities/R/Reading",
    ].map((place) => ({ category: `${US}/${place}`, isInferred: true })),
  ]);
  const { regional } = await classify(index, { description: "Poetry in Austin, Minnesota" });
  expect(regional[0].path).toBe(`${US}/Minnesota/Localities/A/Austin`);
});
