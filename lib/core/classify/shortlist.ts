import { sizeOf } from "../tree/size.ts";
import { ROOT } from "../tree/tree.ts";
import type { Scorer } from "./scorer.ts";

/** How much of the tree a walk reads. */
export interface Effort {
  /** Of a shortlist. */
  width: number;
  /** A branch with less chance is not looked into. */
  least: number;
  /** Whether all the tree's keyword scores are searched for level-2 candidates, which is most of the work. */
  searchesAll: boolean;
}

/** Chosen on the dev sets, where following branches five times less likely gains nothing. */
export const THOROUGH: Effort = { width: 30, least: 0.02, searchesAll: true };
export const QUICK: Effort = { width: 10, least: 0.03, searchesAll: false };

/** This share of a shortlist is chosen by vectors, and the rest by keywords and size. */
const SHARE_BY_VECTORS = 0.6;

/** The branches worth ranking, of which a fork may have thousands. */
export function shortlist(scorer: Scorer, fork: number, effort: Effort, wanted: readonly number[]): number[] {
  const { width, searchesAll } = effort;
  const { branches } = scorer.forkTree.forkAt(fork);
  if (branches.length <= width) return branches;
  const { tree } = scorer.index;
  const byVectors = fork === ROOT && !searchesAll ? width : Math.round(width * SHARE_BY_VECTORS);
  // A cosine stands in for a missing logit. Times ten, it is on about the same scale.
  const likeness = (branch: number): number =>
    scorer.levelTwoLogit(branch) ?? 10 * (scorer.similarity(branch) ?? Number.NaN);
  const keywords = (branch: number): number =>
    scorer.branch(branch).lift + 0.5 * Math.log1p(sizeOf(tree, branch));
  const chosen = scorer.profile.vector ? highest(branches, byVectors, likeness) : [];
  return [
    ...new Set([
      ...chosen,
      ...(chosen.length < width ? highest(branches, width - chosen.length, keywords) : []),
      ...wanted.flatMap((each) => branches.find((branch) => tree.holds(branch, each)) ?? []),
    ]),
  ];
}

/** The `count` items with the highest scores, highest first. One scored `NaN` is never among them. */
function highest(items: readonly number[], count: number, scoreOf: (item: number) => number): number[] {
  const top: number[] = [];
  const scores: number[] = [];
  let least = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const score = scoreOf(item);
    if (!(score > least)) continue;
    let place = Math.min(top.length, count - 1);
    for (; place > 0 && scores[place - 1] < score; place--) {
      top[place] = top[place - 1];
      scores[place] = scores[place - 1];
    }
    top[place] = item;
    scores[place] = score;
    if (top.length === count) least = scores[count - 1];
  }
  return top;
}
