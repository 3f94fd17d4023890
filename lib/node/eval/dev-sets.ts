import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { linesOf } from "../files/lines.ts";
import { packageRoot } from "../files/package-root.ts";

/** Where the corpus lies beside a checkout. */
export const DEFAULT_CORPUS = resolve(packageRoot(), "../shared/corpus");

/** A row of `today`, `homepages`, `crawl` or `entries`. */
export interface Sample {
  id: string;
  url: string;
  categories: string[];
  html?: string;
  description?: string;
}

export async function readDevSet<Row = Sample>(corpus: string, name: string): Promise<Row[]> {
  const file = join(corpus, "dev", `${name}.jsonl.gz`);
  if (!existsSync(file)) {
    throw new Error(`Measuring needs the corpus, but there is no ${file}. Name its folder with --corpus.`);
  }
  const rows: Row[] = [];
  for await (const line of linesOf(file)) if (line.trim()) rows.push(JSON.parse(line));
  return rows;
}
