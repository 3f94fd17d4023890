import { join } from "node:path";
import { urlKey } from "../text/url.ts";
import { linesOf } from "./lines.ts";
import type { Source, SourceRow } from "./source.ts";

/** The corpus's tree dates from 2013-14. */
const DATE = "2014";
/** An `aligned` label was inferred, and is exact for three texts in four. */
const ALIGNED_TRUST = 0.75;

/** The corpus's `train` folder. */
export async function openCorpus(folder: string): Promise<Source> {
  const excluded = new Set<string>();
  for await (const line of linesOf(join(folder, "holdout.txt"))) excluded.add(urlKey(line) ?? line);
  return { date: DATE, excluded, rows: () => corpusRows(folder) };
}

async function* corpusRows(folder: string): AsyncIterable<SourceRow> {
  for await (const line of linesOf(join(folder, "listings.tsv.gz"))) {
    const [url, category] = line.split("\t");
    yield { category, url };
  }
  for await (const line of linesOf(join(folder, "descriptions.tsv.gz"))) {
    const [category, description, basis] = line.split("\t");
    yield { category, description, trust: basis === "aligned" ? ALIGNED_TRUST : 1 };
  }
  for (const file of ["sites.jsonl.gz", "pages.jsonl.gz"]) {
    for await (const line of linesOf(join(folder, file))) {
      const { categories, ...site } = JSON.parse(line);
      for (const category of categories) yield { ...site, category, isExtra: true };
    }
  }
}
