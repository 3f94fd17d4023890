import { createHash } from "node:crypto";
import { readdirSync, rmSync, statSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import envPaths from "env-paths";
import { crawl } from "../crawl/crawl.ts";
import { inCrawlFolder, Journal } from "../crawl/journal.ts";
import { savedVisits } from "../crawl/saved-crawl.ts";
import type { CrawlSettings } from "../crawl/settings.ts";
import { fetchableUrl, WHOLE } from "../crawl/targets.ts";
import { cannotWrite } from "../files/writing.ts";
import type { Item } from "./item.ts";
import { withVisit } from "./visited.ts";

/** What an interrupted run found is stale after this long. */
const KEPT_DAYS = 7;
const DAY_MS = 24 * 3600 * 1000;

export interface FetchSettings extends CrawlSettings {
  /** Keeps the pages for later runs. Without it, they stay in the user's cache until a run is finished. */
  crawlFolder?: string;
  onProgress?(done: number, total: number): void;
}

/**
 * Fetches the addresses of the items, and then runs `work` on the items with their pages and their sites' states.
 * The two streams give the same items. A run that is killed at any point goes on from there.
 */
export async function withFetched(
  { toFetch, toClassify }: { toFetch: AsyncIterable<Item>; toClassify: AsyncIterable<Item> },
  settings: FetchSettings,
  work: (items: AsyncIterable<Item>) => Promise<void>,
): Promise<void> {
  const urls = new Set<string>();
  for await (const item of toFetch) {
    const url = requestOf(item);
    if (url) urls.add(url);
  }
  const folder = settings.crawlFolder ?? (await cacheFolderFor(urls, settings));
  await inCrawlFolder(folder, WHOLE, async (lock) => {
    const targets = [...urls].map((url) => ({ url, categories: [] }));
    await crawl(targets, await Journal.open(lock, ""), settings, settings.onProgress);
    await work(visited(toClassify, folder));
    if (!settings.crawlFolder) rmSync(folder, { recursive: true });
  });
}

async function* visited(items: AsyncIterable<Item>, folder: string): AsyncIterable<Item> {
  const visits = await savedVisits(folder);
  for await (const item of items) {
    const visit = visits.get(requestOf(item) ?? "");
    if (visit) yield await withVisit(item, visit);
    else if (!item.subject?.url) yield item;
    else
      yield {
        ...item,
        site: { state: "unchecked", detail: "Not fetched: only http and https addresses are." },
      };
  }
}

/** A server never sees a fragment, so addresses that differ only there are one request. */
function requestOf({ subject }: Item): string | undefined {
  return fetchableUrl(subject?.url ?? "")?.split("#", 1)[0];
}

/** The same folder for the same addresses, unless a setting has changed that decides what may be fetched. */
async function cacheFolderFor(urls: Set<string>, settings: CrawlSettings): Promise<string> {
  const hash = createHash("sha256");
  hash.update(JSON.stringify([settings.allowPrivate, settings.allowHost, settings.userAgent]));
  for (const url of [...urls].sort()) hash.update(`\n${url}`);
  const all = join(envPaths("clew", { suffix: "" }).cache, "fetched");
  await mkdir(all, { recursive: true, mode: 0o700 }).catch((cause) => {
    throw new Error(`${cannotWrite(all, cause).message} Name another folder with --crawl-folder.`, { cause });
  });
  for (const name of readdirSync(all)) removeIfStale(join(all, name));
  return join(all, hash.digest("hex").slice(0, 16));
}

/** A running crawl renews its lock every few seconds, so its folder is never stale. */
function removeIfStale(folder: string): void {
  const changedAt = (name: string): number => statSync(join(folder, name)).mtimeMs;
  try {
    const latest = Math.max(...[".", ...readdirSync(folder)].map(changedAt));
    if (Date.now() - latest > KEPT_DAYS * DAY_MS) rmSync(folder, { recursive: true });
  } catch {
    // Another run has just finished with it.
  }
}
