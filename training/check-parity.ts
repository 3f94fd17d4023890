/**
 * Checks that Clew computes what Python trained. `parity.py` reads texts and forks as training does, draws a model at
 * random, saves it as training does, and says what it makes of them. Clew must make the same of the saved model.
 */
import assert from "node:assert/strict";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { profilePage } from "../lib/core/classify/profile.ts";
import { pageOf } from "../lib/core/classify/subject.ts";
import { LevelTwoClassifier } from "../lib/core/model/level-two-classifier.ts";
import { openModel } from "../lib/core/model/model.ts";
import { FEATURES, STAGES } from "../lib/core/model/ranker.ts";
import { loadIndex } from "../lib/node/files/index-folder.ts";
import { UNCALIBRATED } from "./calibrate.ts";
import type { Example } from "./examples.ts";
import { forkRowOf, forksOf } from "./forks.ts";
import { modelOfParts } from "./model-folder.ts";
import { runPython, writeRows } from "./python.ts";
import { textRowOf } from "./texts.ts";

/** Python computes in 32 bits, and the saved ranker is rounded. */
const TOLERANCE = 1e-3;

const index = await loadIndex();
const html = await readFile(join(import.meta.dirname, "../assets/sample.html"), "utf8");
const examples = [
  { subject: { html }, category: "Science/Agriculture/Animals/Insects/Bees" },
  {
    subject: { title: "Chess openings", description: "Chess gambits, and more chess." },
    category: "Games/Board_Games/Chess",
  },
].map(
  ({ subject, category }): Example => ({
    kind: "site",
    split: "ranker",
    categories: [category],
    page: pageOf(subject),
  }),
);
const forks = [...forksOf(index, examples)];
assert.deepEqual(new Set(forks.map(({ stage }) => stage)), new Set(STAGES));

const work = await mkdtemp(join(tmpdir(), "clew-parity-"));
try {
  await writeRows(join(work, "texts.jsonl"), examples.map(textRowOf));
  await writeRows(join(work, "forks.jsonl"), [FEATURES, ...forks.map(forkRowOf)]);
  runPython("parity.py", [work]);
  const { ranker, classes, ...python } = JSON.parse(await readFile(join(work, "outputs.json"), "utf8"));
  const model = await openModel(await modelOfParts(join(work, "vectors.bin"), ranker, UNCALIBRATED));

  const vectors = examples.map(
    ({ page }) => profilePage({ ...index, model }, page).vector ?? new Float32Array(),
  );
  const levelTwo = new LevelTwoClassifier(model.levelTwoWeights, [...classes.entries()]);
  compare(
    "text vectors",
    vectors.map((vector) => [...vector]),
    python.vectors,
  );
  compare(
    "level-2 logits",
    vectors.map((vector) => levelTwo.logitsOf(vector)),
    python.levelTwoLogits,
  );
  compare(
    "ranker logits",
    forks.map(({ stage, features, candidates }) => model.ranker.logitsOf(stage, features, candidates)),
    python.rankerLogits,
  );
} finally {
  await rm(work, { recursive: true });
}

function compare(what: string, ours: number[][], pythons: number[][]): void {
  const shapeOf = (rows: number[][]): number[] => rows.map(({ length }) => length);
  assert.deepEqual(
    shapeOf(ours),
    shapeOf(pythons),
    `Python and TypeScript give ${what} of different shapes.`,
  );
  const gaps = ours.flatMap((row, at) => row.map((value, place) => Math.abs(value - pythons[at][place])));
  const gap = Math.max(...gaps);
  assert.ok(gap < TOLERANCE, `Python's and TypeScript's ${what} differ by ${gap}.`);
  console.log(`${gaps.length} numbers of ${what} agree within ${gap.toExponential(0)}.`);
}
