import { worldBranchOf } from "../directory/languages.ts";
import type { Index } from "../index/open-index.ts";
import { lineageOf } from "../taxonomy/path.ts";
import { ROOT } from "../taxonomy/tree.ts";
import { type Belief, beliefOf, mixBeliefs } from "./belief.ts";
import { choicesAt } from "./choices.ts";
import { Match } from "./match.ts";
import { kindBias } from "./page-kind.ts";
import type { Profile } from "./profile.ts";
import { rank, softmax } from "./ranker.ts";
import { type Effort, QUICK, THOROUGH } from "./shortlist.ts";

/** The chance that a page in another language belongs in that language's branch. The rest is for a wrong guess. */
const WORLD_CHANCE = 0.92;

export interface BelieveOptions {
  /** Consider only this category and those below it. */
  within?: string;
  /** Paths whose chances are wanted even if they are too unlikely to be named otherwise. */
  including?: readonly string[];
}

/** Where a page belongs, going by its content. */
export function believe(index: Index, profile: Profile, options: BelieveOptions = {}): Belief {
  return believeWith(THOROUGH, index, profile, options);
}

/** The same for many profiles, such as a page's links: quicker, as it follows only the likelier branches. */
export function believeEach(
  index: Index,
  profiles: readonly Profile[],
  options: BelieveOptions = {},
): Belief[] {
  return profiles.map((profile) => believeWith(QUICK, index, profile, options));
}

function believeWith(effort: Effort, index: Index, profile: Profile, options: BelieveOptions): Belief {
  const { within, including = [] } = options;
  const match = profile.terms.length > 0 || profile.vector ? new Match(index, profile) : undefined;
  const wanted = including.map((path) => index.tree.findNearest(path));
  const below = (path: string): Belief => {
    const top = index.tree.find(path);
    return match && top !== undefined ? walk(match, top, effort, wanted) : beliefOf([[path, 1]]);
  };
  const branch = worldBranchOf(profile.language);
  if (within || !branch) return below(within ?? "");
  return mixBeliefs([
    [below(branch), WORLD_CHANCE],
    [below(""), 1 - WORLD_CHANCE],
  ]);
}

/** Walks down from `top`. At each fork the ranker shares the chance of getting there among the choices. */
function walk(match: Match, top: number, effort: Effort, wanted: number[]): Belief {
  const { tree } = match.index;
  const belief: Belief = new Map(lineageOf(tree.pathOf(top)).map((path) => [path, { exact: 0, within: 1 }]));
  const isWanted = (branch: number): boolean =>
    wanted.some((each) => each >= branch && each < tree.ends[branch]);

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
    const stage =
      fork === ROOT || (tree.depths[fork] === 1 && tree.nameOf(fork) !== "World") ? "levelTwo" : "deeper";
    const shares = softmax(
      choices.map(({ to, features }) => {
        const bias =
          fork === ROOT && typeof to === "number"
            ? kindBias(match.profile.kind, tree.nameOf(tree.parents[to]))
            : 0;
        return rank(stage, features) + bias;
      }),
    );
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
