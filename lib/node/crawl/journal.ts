import { appendFileSync, existsSync, readdirSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { safeJson } from "../../core/text/controls.ts";
import { cannotWrite, prepareFolder, replaceFile } from "../files/writing.ts";
import {
  CRAWL_FILE,
  CRAWL_FORMAT,
  type Outcome,
  readCrawlDate,
  shardFiles,
  visitsIn,
  wholeLinesLength,
} from "../sources/crawl-folder.ts";
import type { Verdict } from "./judge.ts";
import { Lock } from "./lock.ts";
import { nameOfShard, type Shard, type Target } from "./targets.ts";

/** Writes one shard of a crawl folder, so that a crawl can be killed at any moment and go on later. */
export class Journal {
  /** What came of each URL, in this run or an earlier one. */
  readonly outcomes = new Map<string, Outcome>();
  readonly files: { visits: string; pages: string };
  readonly #lock: Lock;
  #pagesEnd = 0;
  #failure?: Error;

  private constructor(lock: Lock) {
    this.#lock = lock;
    this.files = shardFiles(lock.folder, nameOfShard(lock.shard));
  }

  /** `date` is that of the dump that is crawled. */
  static async open(lock: Lock, date: string): Promise<Journal> {
    const marker = join(lock.folder, CRAWL_FILE);
    if (!existsSync(marker)) await replaceFile(marker, lineOf({ format: CRAWL_FORMAT, date }));
    const journal = new Journal(lock);
    const { visits, pages } = journal.files;
    for (const file of [visits, pages]) journal.#append(file, "");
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

  record({ url, categories }: Target, { html, ...verdict }: Verdict): void {
    if (html) {
      const member = gzipSync(lineOf({ url, finalUrl: verdict.finalUrl, categories, html }));
      this.#append(this.files.pages, member);
      this.#pagesEnd += member.length;
    }
    this.#append(this.files.visits, lineOf({ url, categories, ...verdict, pagesEnd: this.#pagesEnd }));
    this.outcomes.set(url, verdict.outcome);
  }

  /** Nothing follows a write that failed, so that what it left is at the file's end, where `open` cuts it off. */
  #append(file: string, data: string | Buffer): void {
    if (this.#failure) throw this.#failure;
    this.#lock.check();
    try {
      appendFileSync(file, data);
    } catch (cause) {
      this.#failure = cannotWrite(file, cause);
      throw this.#failure;
    }
  }
}

/** A page's own U+FFFD is escaped, or a reader would take it for damage to the file. */
function lineOf(row: object): string {
  return `${safeJson(row).replace(/[\ufffd-\uffff]/g, (each) => `\\u${each.charCodeAt(0).toString(16)}`)}\n`;
}

/** Runs `work` with the lock of a folder that is writable, and either empty or a crawl folder. */
export async function inCrawlFolder<Result>(
  folder: string,
  shard: Shard,
  work: (lock: Lock) => Promise<Result>,
): Promise<Result> {
  prepareFolder(folder);
  const names = readdirSync(folder).filter((name) => !name.startsWith("."));
  if (names.includes(CRAWL_FILE)) readCrawlDate(folder);
  else if (names.length > 0)
    throw new Error(`${folder} is neither empty nor a crawl folder. Choose another.`);
  const lock = new Lock(folder, shard);
  return work(lock).finally(lock.release);
}
