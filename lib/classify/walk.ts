import { lineageOf, sortsByPlace } from "../taxonomy/path.ts";
import { ROOT } from "../taxonomy/tree.ts";
import type { Belief } from "./belief.ts";
import { type Choice, choicesAt } from "./choices.ts";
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

  /** Names a branch, and the levels passed through on the way to it from its fork. */
  function reach(category: number, fork: number, chance: number): void {
    for (let each = category; each !== fork; each = tree.parents[each]) {
      const path = tree.pathOf(each);
      belief.set(path, { exact: 0, within: (belief.get(path)?.within ?? 0) + chance });
    }
  }

  function settle(category: number, exact: number): void {
    const chance = belief.get(tree.pathOf(category));
    if (chance) chance.exact = exact;
  }

  function visit(fork: number, chance: number): void {
    const isLeaf = tree.ends[fork] === fork + 1;
    if (isLeaf || (chance < effort.least && !isWanted(fork))) {
      settle(fork, isLeaf ? chance : (chance * (tree.listings[fork] + 0.1)) / (tree.sites[fork] + 1));
      return;
    }
    const choices = choicesAt(match, fork, effort, wanted);
    const shares = sharesOf(match, fork, choices);
    if (fork !== top && !isWanted(fork) && sortsByPlace(tree.pathOf(fork)) && isGuesswork(choices, shares)) {
      settle(fork, chance);
      return;
    }
    choices.forEach(({ to }, place) => {
      const share = chance * shares[place];
      if (to === "here") settle(fork, share);
      else if (to !== "elsewhere" && (fork === top || share >= effort.least / 4 || isWanted(to))) {
        reach(to, fork, share);
        visit(to, share);
      }
    });
  }

  visit(top, 1);
  return belief;
}

function sharesOf({ index: { tree }, profile }: Match, fork: number, choices: Choice[]): number[] {
  const isTopLevel = tree.depths[fork] === 1 && tree.nameOf(fork) !== "World";
  const stage = fork === ROOT || isTopLevel ? "levelTwo" : "deeper";
  const biasOf = (to: Choice["to"]): number =>
    fork === ROOT && typeof to === "number" ? kindBias(profile.kind, tree.nameOf(tree.parents[to])) : 0;
  return softmax(
    choices.map(({ to, features }) => (rank(stage, features) + biasOf(to)) / TEMPERATURE[stage]),
  );
}

/** Whether the page says nothing of which place it is in. The walk then stops, and does not offer one state after another. */
function isGuesswork(choices: Choice[], shares: number[]): boolean {
  return choices.every(
    ({ to, features }, place) =>
      to === "elsewhere" || (features.nameShare < 1 && shares[place] < LEAST_SHARE_OF_A_PLACE),
  );
}
