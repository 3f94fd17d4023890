/**
 * Writes what `vectors.py` learns from, cut into words by Clew's own tokeniser, and builds the trial index.
 * Usage: tsx tools/export-texts.ts TRAIN WORK
 */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildIndex } from "../lib/build/build-index.ts";
import { writeIndex } from "../lib/build/write-index.ts";
import { DEFAULT_WEIGHTING, weightedCount } from "../lib/pageparse/weighting.ts";
import { openCorpus } from "../lib/sources/corpus.ts";
import { loadIndex } from "../lib/sources/index-folder.ts";
import { isWithin } from "../lib/taxonomy/path.ts";
import { stopWordsOf } from "../lib/text/stop-words.ts";
import { contentWordsOf } from "../lib/text/terms.ts";
import { type Example, examplesIn, textOf } from "./examples.ts";

const KEYWORDS_PER_CATEGORY = 40;

const [train, work] = process.argv.slice(2);
const save = (name: string, rows: unknown[]): void =>
  writeFileSync(join(work, name), rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
mkdirSync(work, { recursive: true });

const texts: unknown[] = [];
const held: Example[] = [];
for await (const example of examplesIn(train)) {
  const { kind, categories, page, isHeld } = example;
  const words = page.words
    .filter(([word]) => !stopWordsOf("en").has(word))
    .map(([word, counts]) => [word, weightedCount(counts, DEFAULT_WEIGHTING)]);
  texts.push({ kind, categories, isHeld, words, text: textOf(page) });
  if (isHeld) held.push(example);
}
save("texts.jsonl", texts);
save("held.jsonl", held);

const excluded = held.flatMap(({ key }) => key ?? []);
await writeIndex(await buildIndex([await openCorpus(train)], { excluded, threads: 2 }), join(work, "index"));
const { tree, keywords } = await loadIndex(join(work, "index"));
const english = Array.from({ length: tree.size - 1 }, (_, place) => place + 1).filter(
  (category) => !isWithin(tree.pathOf(category), "World"),
);
save(
  "categories.jsonl",
  keywords.setsOf(english).map((set, place) => ({
    path: tree.pathOf(english[place]),
    sites: tree.sites[english[place]],
    name: contentWordsOf(tree.nameOf(english[place])),
    keywords: set
      .slice(0, KEYWORDS_PER_CATEGORY)
      .map(({ word, weight }) => [word, Number(weight.toFixed(3))]),
  })),
);
