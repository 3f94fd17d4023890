import type { Index } from "../core/index/open-index.ts";
import { ROOT } from "../core/tree/tree.ts";

/** Enough for a smooth curve. */
const GROWTH_POINTS = 200;

/** How large a part of an index is. */
export interface Sizes {
  categories: number;
  listings: number;
  /** Summed over the categories' keyword sets. */
  keywords: number;
  /** The lexicon: each keyword once. */
  distinctKeywords: number;
  keywordsPerCategory: { mean: number; median: number; most: number };
  /** How many distinct keywords the first so many categories have, in the Support algorithm's walk. */
  growth: [categories: number, distinctKeywords: number][];
}

export interface Stats {
  date: string;
  support: number;
  all: Sizes;
  withoutWorld: Sizes;
}

export function statsOf(index: Index): Stats {
  const { tree, manifest } = index;
  const world = tree.find("World");
  const isInWorld = (category: number): boolean => world !== undefined && tree.holds(world, category);
  return {
    date: manifest.date,
    support: manifest.support,
    all: sizesOf(index, () => true),
    withoutWorld: sizesOf(index, (category) => !isInWorld(category)),
  };
}

function sizesOf({ tree, keywords }: Index, counts: (category: number) => boolean): Sizes {
  const setSizes = new Uint32Array(tree.size);
  const newTerms = new Uint32Array(tree.size);
  for (let term = 0; term < keywords.terms.size; term++) {
    let isNew = true;
    keywords.forEachCategory(term, (category) => {
      setSizes[category]++;
      if (!isNew || !counts(category)) return;
      newTerms[category]++;
      isNew = false;
    });
  }
  const categories = [...setSizes.keys()].filter((category) => category !== ROOT && counts(category));
  const sumOf = (values: ArrayLike<number>): number =>
    categories.reduce((sum, category) => sum + values[category], 0);
  const sorted = Uint32Array.from(categories, (category) => setSizes[category]).sort();
  const total = sumOf(setSizes);
  return {
    categories: categories.length,
    listings: sumOf(tree.listings),
    keywords: total,
    distinctKeywords: sumOf(newTerms),
    keywordsPerCategory: {
      mean: total / (categories.length || 1),
      median: sorted[sorted.length >> 1] ?? 0,
      most: sorted.at(-1) ?? 0,
    },
    growth: growthOf(categories.map((category) => newTerms[category])),
  };
}

function growthOf(newTerms: number[]): Sizes["growth"] {
  const step = Math.ceil(newTerms.length / GROWTH_POINTS);
  const points: Sizes["growth"] = [[0, 0]];
  let lexicon = 0;
  newTerms.forEach((added, place) => {
    lexicon += added;
    if ((place + 1) % step === 0 || place + 1 === newTerms.length) points.push([place + 1, lexicon]);
  });
  return points;
}
