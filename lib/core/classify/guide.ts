import { addWeight, sumOf } from "../text/sums.ts";
import { nameOf, parentOf } from "../tree/path.ts";
import { ROOT, type Tree } from "../tree/tree.ts";
import type { Belief } from "./belief.ts";
import type { Candidate } from "./candidates.ts";
import type { LanguageBranch } from "./language-branch.ts";

/** A less likely English category is not worth the search for its counterpart. */
const LEAST_CHANCE = 0.02;
/** At every fork, this much chance is added for what the English tree or the counterparts have got wrong. */
const DOUBT = 0.02;
/** The power with which the ranker's own shares count beside the English chances. */
const RANKER_POWER = 0.4;
/** In this many topic levels, a text nearly always belongs further down. */
const BROAD_LEVELS = 2;

/**
 * What the English tree says of a text, carried over to the counterparts in its language's branch.
 * The English categories have far more text, and the ranker and the level-2 classifier were trained on them.
 */
export class Guide {
  /** That the text belongs in or below a category of the branch. */
  readonly #chances = new Map<number, number>();
  readonly #isNarrow: (category: number) => boolean;

  constructor(tree: Tree, branch: LanguageBranch, english: Belief) {
    this.#isNarrow = (category) => tree.depths[category] > tree.depths[branch.top] + BROAD_LEVELS;
    const categories = new Map([["", ROOT]]);
    const add = (category: number, chance: number): void => {
      for (const each of tree.lineageOf(branch.counterpartOf(category)))
        addWeight(this.#chances, each, chance);
    };
    add(ROOT, 1);
    // A belief names parents first. Each category takes its chance away from its parent's counterpart.
    for (const [path, { within }] of english) {
      const parent = categories.get(parentOf(path));
      if (within < LEAST_CHANCE || parent === undefined) continue;
      const category = tree.childrenOf(parent).find((child) => tree.nameOf(child) === nameOf(path));
      if (category === undefined) continue;
      categories.set(path, category);
      add(category, within);
      add(parent, -within);
    }
  }

  /** The categories that a walk should not pass over. */
  likely(least: number): number[] {
    return [...this.#chances].flatMap(([category, chance]) => (chance >= least ? category : []));
  }

  /** A fork's shares, from the ranker's. */
  sharesAt(fork: number, candidates: readonly Candidate[], shares: readonly number[]): number[] {
    const guided = candidates.map(({ to }) =>
      typeof to === "number" ? Math.max(0, this.#chances.get(to) ?? 0) : 0,
    );
    const unplaced = DOUBT + Math.max(0, (this.#chances.get(fork) ?? 0) - sumOf(guided));
    // Below the broad levels, an undecided ranker must not hand a recipe on from "Meat" to the slaughterhouses.
    const staying = this.#isNarrow(fork) ? unplaced * (1 - Math.max(...shares) ** 2) : 0;
    const open = unplaced - staying;
    const spread = asShares(shares.map((share) => share ** (1 - RANKER_POWER)));
    const kept = staying / (unplaced + sumOf(guided));
    return asShares(
      shares.map((share, place) => (guided[place] + open * spread[place]) * share ** RANKER_POWER),
    ).map((share, place) => (1 - kept) * share + (candidates[place].to === "here" ? kept : 0));
  }
}

function asShares(weights: number[]): number[] {
  const total = sumOf(weights);
  return weights.map((weight) => weight / total);
}
