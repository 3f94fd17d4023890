/**
 * Writes what `full-model.py` measures on: the dev sets' texts, with Clew's own chances at level 2.
 * Usage: tsx tools/export-dev.ts CORPUS WORK
 */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { believe } from "../lib/classify/believe.ts";
import { profilePage } from "../lib/classify/profile.ts";
import { pageOf } from "../lib/classify/report.ts";
import { readDevSet } from "../lib/eval/dev-sets.ts";
import { loadIndex } from "../lib/sources/index-folder.ts";
import { depthOf } from "../lib/taxonomy/path.ts";
import { textOf } from "./examples.ts";

const [corpus, work] = process.argv.slice(2);
const index = await loadIndex();
const lines: string[] = [];
for (const set of ["today", "homepages", "entries"]) {
  for (const { html, description, categories } of await readDevSet(corpus, set)) {
    const page = pageOf({ html, description });
    const levelTwo = [...believe(index, profilePage(index, page))].filter(([path]) => depthOf(path) === 2);
    const chances = Object.fromEntries(levelTwo.map(([path, { within }]) => [path, within]));
    lines.push(JSON.stringify({ set, categories, text: textOf(page), chances }));
  }
}
writeFileSync(join(work, "dev.jsonl"), lines.join("\n"));
