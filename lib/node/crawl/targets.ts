import { type Selection, selectedPath } from "../../build/selection.ts";
import type { Source } from "../../build/source.ts";
import { hashOfKey } from "../../core/index/listings.ts";
import { hostOfKey, parseWebUrl, urlKey } from "../../core/url/url.ts";

/** A URL to visit, and the categories that list it. */
export interface Target {
  url: string;
  categories: string[];
}

/** The `index`th of `count` parts of a crawl, from 1. */
export interface Shard {
  index: number;
  count: number;
}

export const WHOLE: Shard = { index: 1, count: 1 };
export const nameOfShard = ({ index, count }: Shard): string => `${index}-of-${count}`;

/** A host is in one shard only, so that no two machines ask it at once. */
export function isInShard(key: string, { index, count }: Shard): boolean {
  return hashOfKey(hostOfKey(key)) % count === index - 1;
}

/** An address as it is requested, or `undefined` if it is not one of the web's, such as `ftp:` or `news:`. */
export function fetchableUrl(address: string): string | undefined {
  const url = parseWebUrl(address);
  return url && url.protocol !== "ftp:" ? url.href : undefined;
}

/** The sites that the sources list, each once. */
export async function listedTargets(
  sources: Source[],
  selection: Selection,
  shard: Shard,
): Promise<Target[]> {
  const targets = new Map<string, Target>();
  for (const source of sources) {
    for await (const row of source.rows()) {
      const url = row.url && selectedPath(row.category, selection) && fetchableUrl(row.url);
      const key = url && urlKey(url);
      if (!url || !key || !isInShard(key, shard)) continue;
      const known = targets.get(key);
      if (!known) targets.set(key, { url, categories: [row.category] });
      else if (!known.categories.includes(row.category)) known.categories.push(row.category);
    }
  }
  return [...targets.values()];
}

/** Spreads each host's URLs evenly over the whole, so that a large host's delays pass while others are fetched. */
export function spreadByHost(targets: readonly Target[]): Target[] {
  const counts = new Map<string, number>();
  const hosts = targets.map(({ url }) => url.split("/", 3)[2]);
  const ranks = hosts.map((host) => counts.set(host, (counts.get(host) ?? 0) + 1).get(host) as number);
  // Each host starts at a point of its own, or all those with one URL would crowd into one place.
  const startOf = (host: string): number => (hashOfKey(host) % 1000) / 1000;
  const places = hosts.map((host, row) => (ranks[row] - startOf(host)) / (counts.get(host) as number));
  return [...targets.keys()].sort((a, b) => places[a] - places[b]).map((row) => targets[row]);
}
