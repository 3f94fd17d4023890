import { statSync } from "node:fs";
import * as v from "valibot";
import { ReadLog } from "../../build/sources/read-log.ts";
import { checkedJson, recordsOf } from "../../build/sources/records.ts";
import { beliefOfChances, chancesOf, topicsOf } from "../../catalogue/links/chances.ts";
import type { GatheredPage } from "../../catalogue/links/gathered-page.ts";
import type { Index } from "../../core/index/open-index.ts";
import { savedDom } from "../../core/pageparse/saved-dom.ts";
import { finish } from "../../core/pageparse/steps.ts";
import { categoriseLinks } from "../../core/theseus/categorise.ts";
import { nounPhrasesOf } from "../../core/theseus/noun-phrases.ts";
import { documentOfKey, urlKey } from "../../core/url/url.ts";
import { readLinks } from "../../odp/site/read-links.ts";
import { lineBatchesOf } from "../files/lines.ts";
import { crawl } from "./crawl.ts";
import type { Journal } from "./journal.ts";
import type { CrawlSettings } from "./settings.ts";
import { fetchableUrl } from "./targets.ts";

const SavedPage = v.object({ url: v.string(), finalUrl: v.optional(v.string()), html: v.string() });

export interface SpiderOptions extends CrawlSettings {
  /** How many links away from a seed a page may be and still be fetched. With 0, only the seeds are. */
  depth: number;
  /** No more pages than this are fetched, the nearest first. */
  maxPages: number;
  onProgress?: (done: number, total: number, depth: number) => void;
}

/** Theseus's spider: follows outgoing links from the seeds, and categorises every link that it finds. */
export async function spider(
  seeds: readonly string[],
  index: Index,
  journal: Journal,
  options: SpiderOptions,
): Promise<{ pages: GatheredPage[]; isCutShort: boolean }> {
  const pages: GatheredPage[] = [];
  const seen = new Set<string>();
  let isCutShort = false;
  const unseen = (addresses: readonly string[]): string[] =>
    addresses.flatMap((address) => {
      const url = fetchableUrl(address);
      const key = documentOfKey(urlKey(address) ?? "");
      if (!url || seen.has(key)) return [];
      isCutShort ||= seen.size === options.maxPages;
      return !isCutShort && seen.add(key) ? url : [];
    });

  let found = seeds;
  for (let depth = 0; depth <= options.depth && found.length > 0; depth++) {
    const urls = unseen(found);
    const targets = urls.map((url) => ({ url, categories: [] }));
    await crawl(targets, journal, options, (done, total) => options.onProgress?.(done, total, depth));
    const gathered = await gatherSaved(urls, index, journal);
    for (const page of gathered) pages.push(page);
    found = gathered.flatMap(({ links }) => links.map(({ url }) => url));
  }
  return { pages, isCutShort };
}

/** Pages are read back from the folder, and in the order asked for, so a crawl that was killed gives the same. */
async function gatherSaved(urls: string[], index: Index, { files }: Journal): Promise<GatheredPage[]> {
  const pages = new Map<string, GatheredPage | undefined>(urls.map((url) => [url, undefined]));
  const lines = lineBatchesOf(files.pages, undefined, statSync(files.pages).size);
  for await (const { url, finalUrl = url, html } of recordsOf(lines, new ReadLog(), (line) =>
    checkedJson(SavedPage, line),
  )) {
    if (pages.has(url)) pages.set(url, await gather(index, finalUrl, html));
  }
  return [...pages.values()].filter((page) => page !== undefined);
}

async function gather(index: Index, url: string, html: string): Promise<GatheredPage> {
  const { links, category } = finish(readLinks(savedDom(html), url));
  const listedIn = category ?? undefined;
  const categorised = await categoriseLinks(index, links, { category, nounPhrasesOf, readsUrls: true });
  return {
    url,
    // Whole beliefs of a thousand pages' links would not fit in memory, and the catalogue keeps only this much.
    links: categorised.map(({ url, contextPath, belief }) => ({
      url,
      contextPath,
      belief: beliefOfChances(chancesOf(belief)),
      ...topicsOf(index, belief),
      listedIn,
    })),
    ownCategory: listedIn && index.tree.find(listedIn) === undefined ? listedIn : undefined,
  };
}
