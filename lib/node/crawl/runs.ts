import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Selection } from "../../build/selection.ts";
import { latestDate } from "../../build/source.ts";
import type { ReadLog } from "../../build/sources/read-log.ts";
import { catalogueJson, catalogueOfPages } from "../../catalogue/formats/catalogue-json.ts";
import type { Index } from "../../core/index/open-index.ts";
import { urlKey } from "../../core/url/url.ts";
import { replaceFile } from "../files/writing.ts";
import { checkSources, openSources } from "../sources/open-source.ts";
import { readSiteList } from "../sources/site-list.ts";
import { crawl } from "./crawl.ts";
import { inCrawlFolder, Journal } from "./journal.ts";
import type { CrawlSettings } from "./settings.ts";
import { type SpiderOptions, spider } from "./spider.ts";
import { fetchableUrl, isInShard, listedTargets, nameOfShard, type Shard, WHOLE } from "./targets.ts";

const CATALOGUE_FILE = "catalogue.json";

interface Run {
  /** The crawl folder. */
  out: string;
  shard?: Shard;
  log: ReadLog;
}

/** Fetches the pages that the dumps at `paths` list. */
export async function crawlDumps(
  paths: string[],
  options: Run & CrawlSettings & Selection & { onProgress?: (done: number, total: number) => void },
): Promise<void> {
  const { out, shard = WHOLE, log } = options;
  checkSources(paths);
  await inCrawlFolder(out, shard, async (lock) => {
    const sources = (await openSources(paths, log)).filter((source) => "rows" in source);
    const targets = await listedTargets(sources, options, shard);
    if (targets.length === 0 && shard.count === 1) throw new Error("The sources list no site to fetch.");
    await crawl(targets, await Journal.open(lock, latestDate(sources)), options, options.onProgress);
  });
}

/** Runs the spider and writes its catalogue. A seed is a URL, or a file of them. */
export async function crawlLinks(
  seeds: string[],
  index: Index,
  options: Run & SpiderOptions,
): Promise<{ file: string; links: number; isCutShort: boolean }> {
  const { out, shard = WHOLE, log } = options;
  const urls = (await Promise.all(seeds.map((seed) => urlsOfSeed(seed, log)))).flat();
  if (urls.length === 0) throw new Error("Name a URL to start from, or a file of URLs.");
  const own = urls.filter((url) => isInShard(urlKey(url) ?? "", shard));
  return inCrawlFolder(out, shard, async (lock) => {
    const { pages, isCutShort } = await spider(own, index, await Journal.open(lock, ""), options);
    const catalogue = catalogueOfPages(pages);
    const file = join(out, shard.count === 1 ? CATALOGUE_FILE : `catalogue-${nameOfShard(shard)}.json`);
    await replaceFile(file, catalogueJson(catalogue));
    return { file, links: catalogue.links.length, isCutShort };
  });
}

async function urlsOfSeed(seed: string, log: ReadLog): Promise<string[]> {
  if (existsSync(seed)) return readSiteList(seed, log);
  // Without its scheme, "seeds.txt" could be a host as well as a missing file.
  if (/^https?:\/\//i.test(seed) && fetchableUrl(seed)) return [seed];
  throw new Error(`${seed} is neither a file nor a URL that starts with http:// or https://.`);
}
