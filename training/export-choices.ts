/**
 * Writes what `ranker.py` learns from: for each held text, the choices at every fork on the way to its category.
 * Usage: tsx tools/export-choices.ts WORK
 */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildCategoryVectors } from "../lib/build/category-vectors.ts";
import { CHOICE_FEATURES, type Choice, FORK_FEATURES, junctionAt } from "../lib/classify/choices.ts";
import { Match } from "../lib/classify/match.ts";
import { type Profile, profilePage } from "../lib/classify/profile.ts";
import { packSection, Section } from "../lib/packed/section.ts";
import { CategoryVectors, WordVectors } from "../lib/packed/vectors.ts";
import { loadIndex } from "../lib/sources/index-folder.ts";
import { linesOf } from "../lib/sources/lines.ts";
import { ROOT } from "../lib/taxonomy/tree.ts";
import type { Example } from "./examples.ts";

/** The pages are few in topic, and the index has descriptions of many of them. */
const WEIGHTS: Record<string, number> = { site: 1, page: 0.3, written: 1.5 };
/** Every so many texts are also shown without their vector, as a page in another language is. */
const WITHOUT_VECTOR_EVERY = 5;

const [work] = process.argv.slice(2);
const trial = await loadIndex(join(work, "index"));
const words = new WordVectors(new Section("word-vectors", readFileSync(join(work, "trial-vectors.bin"))));
const categories = new CategoryVectors(
  new Section("category-vectors", packSection(buildCategoryVectors(trial, words))),
);
const index = { ...trial, vectors: { words, categories } };
const { tree } = index;

const forks: string[] = [];

function descend(match: Match, fork: number, truth: number[], example: Example, weight: number): void {
  const { features, choices } = junctionAt(match, fork);
  const { branches } = match.outline.forkAt(fork);
  const rightChoices = truth.map((category): Choice["to"] => {
    const branch = branches.find((each) => tree.holds(each, category));
    if (branch === undefined) return "here";
    return choices.some(({ to }) => to === branch) ? branch : "elsewhere";
  });
  // A model-written page is only known to belong in or below its category.
  const right = choices.map(
    ({ to }) => rightChoices.includes(to) && !(to === "here" && example.kind === "written"),
  );
  if (right.includes(true) && choices.length > 1) {
    const rows = choices.map((choice) =>
      [...features, ...choice.features].map((value) => Math.round(value * 1e4) / 1e4),
    );
    forks.push(
      JSON.stringify({
        stage: fork === ROOT ? "levelTwo" : "deeper",
        kind: example.kind,
        weight,
        right,
        rows,
      }),
    );
  }
  const onward = branches.filter((branch) => truth.some((category) => tree.holds(branch, category)));
  for (const branch of onward) {
    descend(
      match,
      branch,
      truth.filter((category) => tree.holds(branch, category)),
      example,
      weight / onward.length,
    );
  }
}

let count = 0;
for await (const line of linesOf(join(work, "held.jsonl"))) {
  const example: Example = JSON.parse(line);
  const profile = profilePage(index, example.page);
  if (profile.language !== "en" || profile.terms.length === 0) continue;
  const views: Profile[] =
    count++ % WITHOUT_VECTOR_EVERY ? [profile] : [profile, { ...profile, vector: undefined }];
  const truth = example.categories.map((path) => tree.findNearest(path));
  for (const view of views) descend(new Match(index, view), ROOT, truth, example, WEIGHTS[example.kind]);
}
writeFileSync(
  join(work, "forks.jsonl"),
  [JSON.stringify([...FORK_FEATURES, ...CHOICE_FEATURES]), ...forks].join("\n"),
);
