import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { DEFAULT_WEIGHTING } from "../../../lib/core/pageparse/weighting.ts";
import { nearestNeighbours } from "../../../lib/node/eval/nearest-neighbours.ts";
import { evaluatePaper } from "../../../lib/node/eval/paper.ts";
import { scratchFolder } from "../../support/building.ts";

const index = { manifest: { weighting: DEFAULT_WEIGHTING } };
const counts = (text) => new Map(text.split(" ").map((term) => [term, 1]));

test("the majority of the nearest wins, and a tie goes to the very nearest", () => {
  const training = [
    ["A", "x y"],
    ["B", "x p"],
    ["B", "x q"],
    ["C", "z"],
  ].map(([label, text]) => ({ label, counts: counts(text) }));
  expect(nearestNeighbours(training, DEFAULT_WEIGHTING, 5)(counts("x y"))).toEqual(["B", "A"]);
  expect(nearestNeighbours(training, DEFAULT_WEIGHTING, 2)(counts("x y"))).toEqual(["A", "B"]);
});

test("both methods are measured on pages of hosts that they have not seen", async () => {
  const pages = (count, category, title, hostOf) =>
    Array.from({ length: count }, (_, page) => ({
      url: `http://${hostOf(page)}.example/${page}`,
      categories: [category],
      html: `<title>${title}</title>`,
    }));
  const all = [
    ...pages(16, "Games/Chess/Clubs", "gambit and the rook", (page) => `chess${page}`),
    ...pages(16, "Science/Botany", "spores of the fern", (page) => `fern${page}`),
    ...pages(8, "Sports/Rowing", "the oars and the scull", () => "one-host"),
    ...pages(1, "Arts/Opera", "aria", () => "held"),
  ];
  const corpus = scratchFolder();
  mkdirSync(join(corpus, "train"));
  await expect(evaluatePaper(index, corpus)).rejects.toThrow(/needs the corpus/);
  writeFileSync(
    join(corpus, "train/pages.jsonl.gz"),
    gzipSync(all.map((page) => JSON.stringify(page)).join("\n")),
  );
  writeFileSync(join(corpus, "train/holdout.txt"), "held.example/0\n");
  const [{ title, rows }] = await evaluatePaper(index, corpus);
  expect(title).toContain("40 pages, 3 categories");
  expect(Object.values(rows).map(({ L2 }) => L2)).toEqual([80, 80, 80]);
});
