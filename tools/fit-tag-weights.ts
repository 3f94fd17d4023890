/**
 * Prints the tag-class weights under which the held pages' level-2 categories are likeliest, with plain text at 1.
 * Usage: tsx tools/fit-tag-weights.ts WORK
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { meaningOf } from "../lib/classify/meaning.ts";
import { softmax } from "../lib/classify/ranker.ts";
import { Section } from "../lib/index/section.ts";
import { Strings } from "../lib/index/strings.ts";
import { dot, WordVectors } from "../lib/index/vectors.ts";
import { TAG_CLASSES } from "../lib/pageparse/page.ts";
import { DEFAULT_WEIGHTING, type Weighting, weightedCount } from "../lib/pageparse/weighting.ts";
import { linesOf } from "../lib/sources/lines.ts";
import { isWithin } from "../lib/taxonomy/path.ts";
import { stopWordsOf } from "../lib/text/stop-words.ts";
import type { Example } from "./examples.ts";

const FACTORS = [2, 0.5, 1.4, 0.7];

const [work] = process.argv.slice(2);
const section = new Section("word-vectors", readFileSync(join(work, "trial-vectors.bin")));
const [vectors, classes] = [new WordVectors(section), new Strings(section, "classes")];
const paths = Array.from({ length: classes.size }, (_, row) => classes.at(row));
const pages: Example[] = [];
for await (const line of linesOf(join(work, "held.jsonl")))
  pages.push(...[JSON.parse(line)].filter(({ kind }) => kind === "page"));

function loss(weighting: Weighting): number {
  let sum = 0;
  for (const { page, categories } of pages) {
    const words = page.words.filter(([word]) => !stopWordsOf("en").has(word));
    const vector = meaningOf(
      vectors,
      words.map(([word, counts]) => [word, weightedCount(counts, weighting)]),
    )?.vector;
    if (!vector) continue;
    const chances = softmax(paths.map((path) => dot(vectors.headOf(path) as Float32Array, vector)));
    const right = chances.filter((_, row) => categories.some((category) => isWithin(category, paths[row])));
    sum -= Math.log(right.reduce((total, chance) => total + chance, 1e-6));
  }
  return sum / pages.length;
}

let best = { weighting: DEFAULT_WEIGHTING, loss: loss(DEFAULT_WEIGHTING) };
console.log(best.weighting.tagWeights, best.loss);
for (const factor of FACTORS) {
  for (const name of TAG_CLASSES.filter((each) => each !== "text")) {
    const { tagWeights } = best.weighting;
    const weighting = { ...best.weighting, tagWeights: { ...tagWeights, [name]: tagWeights[name] * factor } };
    const tried = { weighting, loss: loss(weighting) };
    if (tried.loss < best.loss) best = tried;
  }
}
console.log(best.weighting.tagWeights, best.loss);
