import { existsSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import type { Source, SourceRow } from "../../build/source.ts";
import { ReadLog } from "../../build/sources/read-log.ts";
import { BadRow, checkedJson, checkedPath, recordsOf } from "../../build/sources/records.ts";
import { sizeOf } from "../files/bytes.ts";
import { lineBatchesOf } from "../files/lines.ts";
import { readSiteKeys } from "./site-list.ts";

/** The corpus's tree dates from 2013-14. */
const DATE = "2014";
/** An `aligned` label was inferred, and is exact for three texts in four. */
const ALIGNED_TRUST = 0.75;

export const CORPUS_FILES = {
  listings: "listings.tsv.gz",
  descriptions: "descriptions.tsv.gz",
  sites: "sites.jsonl.gz",
  pages: "pages.jsonl.gz",
  holdout: "holdout.txt",
};

/** Read if the folder has them. */
const MORE_FILES = { categories: "categories.txt.gz", local: "local.jsonl.gz" };

const text = v.optional(v.string());
const Site = v.object({
  url: v.string(),
  categories: v.array(v.string()),
  title: text,
  description: text,
  html: text,
});

/** The corpus's `train` folder. */
export async function openCorpus(folder: string, log = new ReadLog()): Promise<Source> {
  const missing = Object.values(CORPUS_FILES).filter((name) => !existsSync(join(folder, name)));
  if (missing.length > 0)
    throw new Error(`${folder} is not the corpus's whole train folder: it lacks ${missing.join(", ")}.`);
  const [listings, descriptions, sites, pages, holdout] = Object.values(CORPUS_FILES).map((name) =>
    join(folder, name),
  );
  log.expect(sizeOf(listings, descriptions, sites, pages));
  const [categories, local] = Object.values(MORE_FILES).map((name) =>
    [join(folder, name)].filter(existsSync),
  );
  log.expect(sizeOf(...categories, ...local));
  return {
    date: DATE,
    excluded: await readSiteKeys(holdout, log),
    async *rows() {
      yield* recordsOf(lineBatchesOf(listings, log), log, parseListing);
      yield* recordsOf(lineBatchesOf(descriptions, log), log, parseDescription);
      for (const file of [sites, pages]) {
        for await (const row of siteRowsOf(file, log)) yield { ...row, isExtra: true };
      }
      for (const file of categories) yield* recordsOf(lineBatchesOf(file, log), log, parseCategory);
      // Two states have these, and no other place has the like. As keywords they would draw every winery and motel.
      for (const file of local) for await (const row of siteRowsOf(file, log)) yield { ...row, trust: 0 };
    },
  };
}

/** A row for each category of each `{url, categories, title?, description?, html?}` in a JSON Lines file. */
export async function* siteRowsOf(file: string, log: ReadLog, length?: number): AsyncIterable<SourceRow> {
  const parse = (line: string): SourceRow[] => {
    const { categories, ...site } = checkedJson(Site, line);
    return categories.map((path) => ({ ...site, category: checkedPath(path) }));
  };
  for await (const rows of recordsOf(lineBatchesOf(file, log, length), log, parse)) yield* rows;
}

function fieldsOf(line: string): string[] {
  const fields = line.trimEnd().split("\t");
  if (fields.length !== 3) throw new BadRow(`it has ${fields.length} of 3 tab-separated fields`);
  return fields;
}

function parseListing(line: string): SourceRow {
  const [url, category] = fieldsOf(line);
  return { category, url };
}

function parseCategory(line: string): SourceRow {
  return { category: checkedPath(line.trim()), isInferred: true };
}

function parseDescription(line: string): SourceRow {
  const [category, description, basis] = fieldsOf(line);
  return { category, description, trust: basis === "aligned" ? ALIGNED_TRUST : 1 };
}
