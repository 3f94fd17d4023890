import { sumOf } from "../text/sums.ts";
import { TAG_CLASSES, type TagClass } from "./page.ts";

/** How a term's count becomes its weight within one page. */
export const LOCAL_WEIGHTS = {
  tf: (count: number): number => count,
  log: (count: number): number => (count < 1 ? count : 1 + Math.log(count)),
  binary: (count: number): number => (count > 0 ? 1 : 0),
};

/** How much a term counts for being rare, from its inverse document frequency. */
export const GLOBAL_WEIGHTS = {
  idf: (idf: number): number => idf,
  none: (): number => 1,
};

/** What all of a page's weights are divided by. */
export const NORMALISERS = {
  cosine: (weights: number[]): number => Math.sqrt(weights.reduce((sum, weight) => sum + weight * weight, 0)),
  sum: sumOf,
  none: (): number => 1,
};

/** A term's weight is local × global ÷ normaliser. An index records its scheme, and pages are weighed by it. */
export interface Weighting {
  local: keyof typeof LOCAL_WEIGHTS;
  global: keyof typeof GLOBAL_WEIGHTS;
  normaliser: keyof typeof NORMALISERS;
  tagWeights: Record<TagClass, number>;
}

export const DEFAULT_WEIGHTING: Weighting = {
  local: "log",
  global: "idf",
  normaliser: "cosine",
  tagWeights: { title: 10, meta: 6, heading: 4, subheading: 2, anchor: 1, emphasis: 1.5, text: 1 },
};

/** A word's counts by tag class as one number. */
export function weightedCount(counts: number[], { tagWeights }: Weighting): number {
  return TAG_CLASSES.reduce((sum, name, place) => sum + counts[place] * tagWeights[name], 0);
}

/** The weights of a page's terms, from their weighted counts and their IDFs. */
export function weigh(counts: number[], idfs: number[], weighting: Weighting): number[] {
  const [local, global] = [LOCAL_WEIGHTS[weighting.local], GLOBAL_WEIGHTS[weighting.global]];
  const weights = counts.map((count, place) => local(count) * global(idfs[place]));
  const length = NORMALISERS[weighting.normaliser](weights) || 1;
  return weights.map((weight) => weight / length);
}
