import { packKeywords, postingOf } from "../core/index/keywords.ts";
import type { Arrays } from "../core/packed/section.ts";
import { annotate, type KeywordSet, leastWeight } from "../core/tree/support.ts";
import { ROOT } from "../core/tree/tree.ts";
import { POSTING_BYTES, SizeForecast } from "./budget.ts";
import { GrowingArray, groupByKey } from "./growing-array.ts";
import type { Pages } from "./support-input.ts";
import type { Lexicon } from "./vocabulary.ts";

export interface KeywordLimits {
  /** The least support threshold τ. */
  support: number;
  /** The most bytes that the keywords may take. τ rises until they fit. */
  budget: number;
}

/** Every stored keyword as a term and a posting. */
interface Stored {
  terms: GrowingArray<Uint32Array>;
  postings: GrowingArray<Uint32Array>;
}

/** Runs the Support algorithm, a second time if the budget asks for a higher τ, and packs the keyword sets. */
export function buildKeywords(
  pages: Pages,
  lexicon: Lexicon,
  { support: least, budget }: KeywordLimits,
  onProgress: (share: number) => void,
): { keywords: Arrays; support: number } {
  const forecast = new SizeForecast(lexicon);
  let stored = keywordsAt(pages, least, budget, onProgress, forecast);
  const support = forecast.thresholdWithin(budget, least);
  if (support > least) stored = keywordsAt(pages, support, Infinity, onProgress);
  return { keywords: invert(lexicon, stored.terms.values, stored.postings.values), support };
}

/** Once the postings alone are past `budget`, the run only serves the forecast, and no more are stored. */
function keywordsAt(
  pages: Pages,
  threshold: number,
  budget: number,
  onProgress: (share: number) => void,
  forecast?: SizeForecast,
): Stored {
  const { tree } = pages;
  const stored: Stored = { terms: new GrowingArray(Uint32Array), postings: new GrowingArray(Uint32Array) };
  const pagesWithin = new Uint32Array(tree.size);
  const addPages = (category: number, table: KeywordSet): number => {
    if (category % 4096 === 0) onProgress(category / tree.size);
    pagesWithin[category] = pages.addPages(category, table);
    return pagesWithin[category];
  };
  annotate({ ...pages, addPages, threshold }, (category, keywords) => {
    if (category === ROOT) return;
    pagesWithin[tree.parents[category]] += pagesWithin[category];
    forecast?.add(keywords, pages.nameTerms(category), leastWeight(1, pagesWithin[category]));
    if (stored.postings.length * POSTING_BYTES > budget) return;
    // Square roots keep a few common words from drowning the rest; these have a length of 1.
    let total = 0;
    for (const weight of keywords.values()) total += weight;
    for (const [term, weight] of keywords) {
      stored.terms.push(term);
      stored.postings.push(postingOf(category, Math.sqrt(weight / total)));
    }
  });
  return stored;
}

/** Groups postings by term, in the order of a sorted lexicon of the terms that have any. */
function invert(lexicon: Lexicon, terms: Uint32Array, postings: Uint32Array): Arrays {
  const isUsed = new Uint8Array(lexicon.length);
  for (const term of terms) isUsed[term] = 1;
  const used = Array.from(
    new Uint32Array(lexicon.length).map((_, id) => id).filter((id) => isUsed[id]),
    (id) => ({ id, entry: lexicon.at(id) }),
  ).sort((a, b) => (a.entry.term < b.entry.term ? -1 : 1));
  const places = new Uint32Array(lexicon.length);
  used.forEach(({ id }, place) => {
    places[id] = place;
  });
  const { starts, order } = groupByKey(
    terms.map((term) => places[term]),
    used.length,
  );
  const grouped = order.map((row) => postings[row]);
  for (let place = 0; place < used.length; place++) grouped.subarray(starts[place], starts[place + 1]).sort();
  return packKeywords(
    used.map(({ entry }) => entry),
    starts,
    grouped,
  );
}
