import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import {
  CRAWL_FILE,
  CRAWL_FORMAT,
  type Outcome,
  readCrawlDate,
  shardFiles,
  visitsIn,
  wholeLinesLength,
} from "../sources/crawl-folder.ts";
import type { Finding } from "./judge.ts";
import type { Target } from "./targets.ts";

/** Writes one shard of a crawl folder, so that a crawl can be killed at any moment and go on later. */
export class Journal {
  /** What came of each URL, in this run or an earlier one. */
  readonly outcomes = new Map<string, Outcome>();
  readonly files: { visits: string; pages: string };
  #pagesEnd = 0;

  private constructor(folder: string, shard: string) {
    this.files = shardFiles(folder, shard);
  }

  /** `date` is that of the dump that is crawled. */
  static async open(folder: string, shard: string, date: string): Promise<Journal> {
    claimFolder(folder, date);
    const journal = new Journal(folder, shard);
    const { visits, pages } = journal.files;
    for (const file of [visits, pages]) appendFileSync(file, "");
    truncateSync(visits, await wholeLinesLength(visits));
    for await (const { url, outcome, pagesEnd } of visitsIn(visits)) {
      journal.outcomes.set(url, outcome);
      journal.#pagesEnd = pagesEnd;
    }
    if (statSync(pages).size < journal.#pagesEnd) {
      throw new Error(`${pages} is cut off. Delete it and ${visits} to crawl this shard anew.`);
    }
    truncateSync(pages, journal.#pagesEnd);
    return journal;
  }

  record({ url, categories }: Target, { html, ...finding }: Finding): void {
    if (html) {
      const member = gzipSync(lineOf({ url, finalUrl: finding.finalUrl, categories, html }));
      appendFileSync(this.files.pages, member);
      this.#pagesEnd += member.length;
    }
    appendFileSync(this.files.visits, lineOf({ url, categories, ...finding, pagesEnd: this.#pagesEnd }));
    this.outcomes.set(url, finding.outcome);
  }
}

/** A page's own U+FFFD is escaped, or a reader would take it for damage to the file. */
function lineOf(row: object): string {
  return `${JSON.stringify(row).replace(/[\ufffd-\uffff]/g, (each) => `\\u${each.charCodeAt(0).toString(16)}`)}\n`;
}

function claimFolder(folder: string, date: string): void {
  mkdirSync(folder, { recursive: true });
  const file = join(folder, CRAWL_FILE);
  if (existsSync(file)) return void readCrawlDate(folder);
  if (readdirSync(folder).some((name) => !name.startsWith("."))) {
    throw new Error(`${folder} is neither empty nor a crawl folder. Choose another.`);
  }
  const draft = join(folder, `.${process.pid}.json`);
  writeFileSync(draft, `${JSON.stringify({ format: CRAWL_FORMAT, date })}\n`);
  renameSync(draft, file);
}
