import { obstacleOf } from "../core/classify/obstacle.ts";
import { hashOfKey } from "../core/index/listings.ts";
import { LIMITS } from "../core/pageparse/limits.ts";
import type { Entry } from "../core/pageparse/page.ts";
import { readPage } from "../core/pageparse/read-page.ts";
import { savedDom } from "../core/pageparse/saved-dom.ts";
import { type Weighting, weightedCount } from "../core/pageparse/weighting.ts";
import { stopWordsOf } from "../core/text/stop-words.ts";
import { addWeight } from "../core/text/sums.ts";
import { wordsOf } from "../core/text/words.ts";
import { urlKey } from "../core/url/url.ts";
import { GrowingArray } from "./growing-array.ts";
import type { SourceRow } from "./source.ts";

/** Rows, with the language whose stop words each one loses. */
export interface Batch {
  rows: SourceRow[];
  languages: string[];
}

export interface DigestSettings {
  weighting: Weighting;
  /** URL keys of sites that give no keyword or example. */
  excluded: ReadonlySet<string>;
}

/** What the first pass keeps of a batch, in a form that passes cheaply between threads. */
export interface Digest {
  /** `rows` are places in the batch. An excluded site has its hash, so it is still "listed in", but an empty key. */
  listings: { rows: Uint32Array; hashes: Float64Array; keys: string[] };
  /** Text `t` has the words and counts from `ends[t - 1]` up to `ends[t]`. A word is a place in `words`. */
  texts: { rows: Uint32Array; ends: Uint32Array; words: Uint32Array; counts: Float64Array };
  words: string[];
}

/** The part of the first pass that needs nothing but the rows themselves: URL keys and PageParse. */
export function digest({ rows, languages }: Batch, { weighting, excluded }: DigestSettings): Digest {
  const [listingRows, textRows, ends, words] = Array.from({ length: 4 }, () => new GrowingArray(Uint32Array));
  const [hashes, counts] = [new GrowingArray(Float64Array), new GrowingArray(Float64Array)];
  const keys: string[] = [];
  const places = new Map<string, number>();

  rows.forEach((row, place) => {
    const key = row.url ? urlKey(row.url) : undefined;
    const isExcluded = key !== undefined && excluded.has(key);
    if (key !== undefined && !row.isExtra) {
      listingRows.push(place);
      hashes.push(hashOfKey(key));
      keys.push(isExcluded || row.trust === 0 ? "" : key);
    }
    const counted = isExcluded ? undefined : countsOf(row, weighting);
    if (!counted) return;

    const stopWords = stopWordsOf(languages[place]);
    for (const [word, count] of counted) {
      if (stopWords.has(word)) continue;
      const known = places.get(word);
      words.push(known ?? places.size);
      if (known === undefined) places.set(word, places.size);
      counts.push(count);
    }
    textRows.push(place);
    ends.push(words.length);
  });
  return {
    listings: { rows: listingRows.values, hashes: hashes.values, keys },
    texts: { rows: textRows.values, ends: ends.values, words: words.values, counts: counts.values },
    words: [...places.keys()],
  };
}

/** A row's words, each with its count weighted by tag class; nothing if it has no text of its own. */
function countsOf(row: SourceRow, weighting: Weighting): Iterable<[string, number]> | undefined {
  const page = row.html ? readPage(savedDom(row.html)) : row.page;
  if (!page) return row.title || row.description ? entryCounts(row, weighting) : undefined;
  if (row.isUnchecked && obstacleOf(page)) return undefined;
  return page.words.map(([word, byClass]) => [word, weightedCount(byClass, weighting)]);
}

/** What `pageOfEntry` would give, without the cost of a page for each of millions of listings. */
function entryCounts(
  { title = "", description = "" }: Entry,
  { tagWeights }: Weighting,
): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of wordsOf(title.slice(0, LIMITS.characters))) addWeight(counts, word, tagWeights.title);
  for (const word of wordsOf(description.slice(0, LIMITS.characters)))
    addWeight(counts, word, tagWeights.meta);
  return counts;
}
