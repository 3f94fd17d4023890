import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { statsOf } from "../../lib/build/stats.ts";
import { buildIndex } from "../../lib/node/build/build-index.ts";
import { writeIndex } from "../../lib/node/build/write-index.ts";
import { openBuilt, scratchFolder } from "../support/building.ts";
import { runClew } from "../support/command.ts";

// Arts {arts, easel, canvas}; World {world, dansk, easel, staffeli}; World/Dansk {dansk, easel, staffeli}; Zoo {zoo, staffeli}
const files = await buildIndex([
  {
    date: "2026",
    async *rows() {
      yield { category: "Arts", url: "http://1.example/", description: "easel canvas" };
      yield { category: "World/Dansk", url: "http://2.example/", description: "easel staffeli" };
      yield { category: "Zoo", description: "staffeli" };
    },
  },
]);

test("keywords are counted with and without World", async () => {
  const { all, withoutWorld } = statsOf(await openBuilt(files));
  expect(all).toMatchObject({ categories: 4, listings: 2, keywords: 12, distinctKeywords: 7 });
  expect(all.keywordsPerCategory).toEqual({ mean: 3, median: 3, most: 4 });
  expect(all.growth.map(([, lexicon]) => lexicon)).toEqual([0, 3, 6, 6, 7]);
  expect(withoutWorld).toMatchObject({ categories: 2, listings: 1, keywords: 5, distinctKeywords: 5 });
  expect(withoutWorld.growth.map(([, lexicon]) => lexicon)).toEqual([0, 3, 5]);
});

test("clew stats prints them and draws both curves", async () => {
  const folder = scratchFolder();
  await writeIndex(files, folder);
  const { stdout } = await runClew("stats", "--index", folder, "--svg", join(folder, "growth.svg"));
  expect(stdout).toMatch(/^categories +4 +2$/m);
  expect(stdout).toMatch(/^keywords per category, mean +3 +2\.5$/m);
  const curves = [];
  const parser = new SaxesParser();
  parser.on(
    "opentag",
    ({ name, attributes }) => name === "polyline" && curves.push(attributes.points.split(" ")),
  );
  parser.write(readFileSync(join(folder, "growth.svg"), "utf8")).close();
  expect(curves.map((points) => points.length)).toEqual([5, 3]);
  expect(curves[0].at(-1)).toBe("690,52");
});
