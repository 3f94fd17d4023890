import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import type { Source, SourceRow } from "../../build/source.ts";
import { ReadLog } from "../../build/sources/read-log.ts";
import { checkedJson, recordsOf } from "../../build/sources/records.ts";
import { bytesOf, sizeOf } from "../files/bytes.ts";
import { lineBatchesOf } from "../files/lines.ts";
import { siteRowsOf } from "./corpus.ts";

/**
 * A crawl folder has `crawl.json`, and two files for each shard, both only ever appended to:
 *
 * - `pages-1-of-4.jsonl.gz`: `{url, finalUrl?, categories, html}` for each page, each line gzipped by itself;
 * - `visits-1-of-4.jsonl`: a line for each URL visited, written after its page.
 *
 * A visit records how long the pages file then was. Whatever follows is what a kill left half written.
 */
export const CRAWL_FILE = "crawl.json";
export const CRAWL_FORMAT = 1;

export const OUTCOMES = ["alive", "moved", "parked", "dead", "unchecked", "disallowed", "refused"] as const;
export type Outcome = (typeof OUTCOMES)[number];

const Crawl = v.pipe(v.string(), v.parseJson(), v.object({ format: v.number(), date: v.string() }));
const VisitSchema = v.object({
  url: v.string(),
  categories: v.array(v.string()),
  outcome: v.picklist(OUTCOMES),
  /** Why, in words for the report. */
  detail: v.string(),
  /** Where redirects led, if there were any. */
  finalUrl: v.optional(v.string()),
  pagesEnd: v.number(),
});
export type Visit = v.InferOutput<typeof VisitSchema>;

export function shardFiles(folder: string, shard: string): { visits: string; pages: string } {
  return { visits: join(folder, `visits-${shard}.jsonl`), pages: join(folder, `pages-${shard}.jsonl.gz`) };
}

export function shardsIn(folder: string): string[] {
  return readdirSync(folder)
    .flatMap((name) => /^visits-(.+)\.jsonl$/.exec(name)?.[1] ?? [])
    .sort();
}

/** The date of the dump that was crawled. */
export function readCrawlDate(folder: string): string {
  const file = join(folder, CRAWL_FILE);
  const { success, output } = v.safeParse(Crawl, readFileSync(file, "utf8").trim());
  if (!success) throw new Error(`${file} is damaged, or was not written by "clew crawl".`);
  if (output.format > CRAWL_FORMAT) throw new Error(`${folder} was crawled by a newer Clew. Update Clew.`);
  return output.date;
}

/** The visits that were written whole. */
export async function* visitsIn(file: string, log = new ReadLog()): AsyncIterable<Visit> {
  const lines = lineBatchesOf(file, undefined, await wholeLinesLength(file));
  yield* recordsOf(lines, log, (line) => checkedJson(VisitSchema, line));
}

/** How many bytes a file has up to its last line end. */
export async function wholeLinesLength(file: string): Promise<number> {
  let [read, whole] = [0, 0];
  for await (const bytes of bytesOf(file)) {
    if (bytes.includes("\n")) whole = read + bytes.lastIndexOf("\n") + 1;
    read += bytes.length;
  }
  return whole;
}

/** The pages that `clew crawl` saved. They are listings too, so a crawl folder is enough to build from. */
export async function openCrawlFolder(folder: string, log: ReadLog): Promise<Source> {
  const date = readCrawlDate(folder);
  const lengths = new Map<string, number>();
  for (const shard of shardsIn(folder)) {
    const { visits, pages } = shardFiles(folder, shard);
    for await (const { pagesEnd } of visitsIn(visits, log)) lengths.set(pages, pagesEnd);
  }
  const missing = [...lengths.keys()].find((pages) => !existsSync(pages));
  if (missing) throw new Error(`${folder} is not a whole crawl folder: it lacks ${missing}.`);
  for (const [pages, length] of lengths) {
    if (statSync(pages).size < length) throw new Error(`Cannot read ${pages}: it is cut off. Copy it again.`);
  }
  log.expect(sizeOf(...lengths.keys()));
  return {
    date,
    async *rows(): AsyncIterable<SourceRow> {
      for (const [pages, length] of lengths) yield* siteRowsOf(pages, log, length);
    },
  };
}
