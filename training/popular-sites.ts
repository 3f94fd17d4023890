/** Checks `model-labelled-sites.tsv` against the shipped index's tree, and writes it as a section of the model. */
import { join } from "node:path";
import { POPULAR_SITES } from "../lib/core/model/popular-sites.ts";
import { urlKey } from "../lib/core/url/url.ts";
import { loadIndex } from "../lib/node/files/index-folder.ts";
import { linesOf } from "../lib/node/files/lines.ts";
import { packageRoot } from "../lib/node/files/package-root.ts";
import { writeSection } from "./model-folder.ts";

const { tree } = await loadIndex();
const categories = new Map<string, string>();
const faults: string[] = [];
for await (const line of linesOf(join(packageRoot(), "training/model-labelled-sites.tsv"))) {
  const [category, sites] = line.split("\t");
  if (tree.find(category) === undefined) faults.push(`The index has no category ${category}.`);
  for (const key of sites.split(" ")) {
    if (key !== urlKey(key) || categories.has(key)) faults.push(`${key} is repeated, or is no URL key.`);
    categories.set(key, category);
  }
}
if (faults.length > 0) throw new Error(faults.join("\n"));

const lines = [...categories].map((site) => site.join("\t")).sort();
await writeSection(join(packageRoot(), "assets/model"), POPULAR_SITES, {
  lines: new TextEncoder().encode(lines.join("\n")),
});
console.log(`Wrote ${lines.length} sites.`);
