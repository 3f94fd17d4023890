import { softmax } from "../model/softmax.ts";
import { lineageOf } from "../tree/path.ts";
import { isOutline, sizesAt } from "../tree/size.ts";
import { type Belief, chanceWithin } from "./belief.ts";
import { type Candidate, type Junction, junctionAt } from "./candidates.ts";
import type { Guide } from "./guide.ts";
import type { Scorer } from "./scorer.ts";
import type { Effort } from "./shortlist.ts";

/** A place that the page does not name is a mere guess, unless it gets this share of its fork. */
const LEAST_SHARE_OF_A_PLACE = 0.3;

/** Walks down from `top`. At each fork the ranker shares the chance of getting there among the candidates. */
export function descend(
  scorer: Scorer,
  top: number,
  effort: Effort,
  wanted: number[],
  guide?: Guide,
): Belief {
  const { tree, rules } = scorer.index;
  const belief: Belief = new Map(lineageOf(tree.pathOf(top)).map((path) => [path, { exact: 0, within: 1 }]));
  const isWanted = (branch: number): boolean => wanted.some((each) => tree.holds(branch, each));

  /** Names a branch, and the levels passed through on the way to it from its fork. Gives its path. */
  function reach(category: number, fork: number, forkPath: string, chance: number): string {
    const parent = tree.parents[category];
    const above = parent === fork ? forkPath : reach(parent, fork, forkPath, chance);
    const path = above ? `${above}/${tree.nameOf(category)}` : tree.nameOf(category);
    belief.set(path, { exact: 0, within: chanceWithin(belief, path) + chance });
    return path;
  }

  /** Shares out the chance of getting to a fork, and gives the part that stays in the category itself. */
  function shareOut(fork: number, path: string, chance: number): number {
    if (tree.ends[fork] === fork + 1) return chance;
    if (chance < effort.least && !isWanted(fork)) {
      const { all, own } = sizesAt(tree, fork, tree.listings[fork]);
      return (chance * (own + 0.1)) / (all + 1);
    }
    if (!isWanted(fork) && isUnnamedScrap(scorer, fork, path)) return chance;
    const junction = junctionAt(scorer, fork, effort, wanted);
    const { candidates } = junction;
    const byRanker = sharesOf(scorer, junction);
    const shares = guide?.sharesAt(fork, candidates, byRanker) ?? byRanker;
    if (
      fork !== top &&
      !isWanted(fork) &&
      rules.sortsByPlace(path) &&
      isGuesswork(scorer, candidates, shares)
    ) {
      return chance;
    }
    let exact = 0;
    candidates.forEach(({ to }, place) => {
      const share = chance * shares[place];
      if (to === "here") exact = share;
      else if (to !== "elsewhere" && (fork === top || share >= effort.least / 4 || isWanted(to))) {
        visit(to, reach(to, fork, path, share), share);
      }
    });
    return exact;
  }

  function visit(category: number, path: string, chance: number): void {
    const own = belief.get(path);
    const exact = shareOut(category, path, chance);
    if (own) own.exact = exact;
  }

  visit(top, tree.pathOf(top), 1);
  return belief;
}

function sharesOf({ index, profile }: Scorer, { stage, features, candidates }: Junction): number[] {
  const { tree, model, rules } = index;
  const temperature = model.calibration.temperatures[stage];
  const biasOf = ({ to }: Candidate): number =>
    profile.kind && typeof to === "number" ? rules.biasOfKind(profile.kind, tree.pathOf(to)) : 0;
  const logits = model.ranker.logitsOf(stage, features, candidates);
  return softmax(logits.map((logit, place) => (logit + biasOf(candidates[place])) / temperature));
}

/** Whether the page says nothing of which place it is in. The walk then stops, and does not offer one state after another. */
function isGuesswork(scorer: Scorer, candidates: Candidate[], shares: number[]): boolean {
  return candidates.every(
    ({ to }, place) =>
      to === "elsewhere" ||
      (shares[place] < LEAST_SHARE_OF_A_PLACE && (to === "here" || !scorer.isNamed(to))),
  );
}

/**
 * Whether the only way on is a scrap of an outline that the page does not name. An index that knows one German state
 * must not put all Germany there, and outside English no word vectors can tell that the state is wrong.
 */
function isUnnamedScrap(scorer: Scorer, fork: number, path: string): boolean {
  const { index, forkTree } = scorer;
  if (index.rules.languageOfPath(path) === "en" || !isOutline(index.tree, fork)) return false;
  let end = fork;
  while (forkTree.forkAt(end).branches.length === 1) [end] = forkTree.forkAt(end).branches;
  return end !== fork && !scorer.isNamed(end);
}
