import { lineageOf, sortsByPlace } from "../taxonomy/path.ts";
import { ROOT } from "../taxonomy/tree.ts";
import { type Belief, chanceWithin } from "./belief.ts";
import { type Choice, type Junction, junctionAt } from "./choices.ts";
import type { Match } from "./match.ts";
import { kindBias } from "./page-kind.ts";
import { rank, type Stage, softmax } from "./ranker.ts";
import type { Effort } from "./shortlist.ts";

/** A place that the page does not name is a mere guess, unless it gets this share of its fork. */
const LEAST_SHARE_OF_A_PLACE = 0.3;

/** Logits are divided by this. Calibrated on the dev sets, where the ranker alone is too unsure below level 2. */
const TEMPERATURE: Record<Stage, number> = { levelTwo: 1, deeper: 0.8 };

/** Walks down from `top`. At each fork the ranker shares the chance of getting there among the choices. */
export function walk(match: Match, top: number, effort: Effort, wanted: number[]): Belief {
  const { tree } = match.index;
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
      return (chance * (tree.listings[fork] + 0.1)) / (tree.sites[fork] + 1);
    }
    const junction = junctionAt(match, fork, effort, wanted);
    const { choices } = junction;
    const shares = sharesOf(match, fork, junction);
    if (fork !== top && !isWanted(fork) && sortsByPlace(path) && isGuesswork(match, choices, shares)) {
      return chance;
    }
    let exact = 0;
    choices.forEach(({ to }, place) => {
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

function sharesOf({ index: { tree }, profile }: Match, fork: number, junction: Junction): number[] {
  const isTopLevel = tree.depths[fork] === 1 && tree.nameOf(fork) !== "World";
  const stage = fork === ROOT || isTopLevel ? "levelTwo" : "deeper";
  const biasOf = ({ to }: Choice): number =>
    fork === ROOT && typeof to === "number" ? kindBias(profile.kind, tree.nameOf(tree.parents[to])) : 0;
  return softmax(
    rank(stage, junction).map(
      (logit, place) => (logit + biasOf(junction.choices[place])) / TEMPERATURE[stage],
    ),
  );
}

/** Whether the page says nothing of which place it is in. The walk then stops, and does not offer one state after another. */
function isGuesswork(match: Match, choices: Choice[], shares: number[]): boolean {
  return choices.every(
    ({ to }, place) =>
      to === "elsewhere" ||
      (shares[place] < LEAST_SHARE_OF_A_PLACE && (to === "here" || match.name(to).share < 1)),
  );
}
