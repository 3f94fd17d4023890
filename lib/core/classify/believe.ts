import type { Index } from "../index/open-index.ts";
import { type Belief, beliefOf, mixBeliefs, scaled } from "./belief.ts";
import { chanceIfUncovered, languageBranchOf } from "./coverage.ts";
import { descend } from "./descend.ts";
import { namedPlaceOf } from "./named-place.ts";
import type { Profile } from "./profile.ts";
import { Scorer } from "./scorer.ts";
import { type Effort, QUICK, THOROUGH } from "./shortlist.ts";

/** The chance that a page in another language belongs in that language's branch. The rest is for a wrong guess. */
const LANGUAGE_BRANCH_CHANCE = 0.92;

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

/** The same for one of many, such as a page's links: quicker, as it follows only the likelier branches. */
export function believeQuickly(index: Index, profile: Profile): Belief {
  return believeWith(QUICK, index, profile, {});
}

function believeWith(effort: Effort, index: Index, profile: Profile, options: BelieveOptions): Belief {
  const { within, including = [] } = options;
  const scorer = profile.terms.length > 0 || profile.vector ? new Scorer(index, profile) : undefined;
  const wanted = including.map((path) => index.tree.findNearest(path));
  const below = (path: string): Belief => {
    const top = index.tree.find(path);
    if (!scorer || top === undefined) return beliefOf([[path, 1]]);
    const byRanker = descend(scorer, top, effort, wanted);
    const place = effort.searchesAll ? namedPlaceOf(scorer, top) : undefined;
    if (!place || place.chance < effort.least) return byRanker;
    return mixBeliefs([
      [byRanker, 1 - place.chance],
      [descend(scorer, place.category, effort, wanted), place.chance],
    ]);
  };
  if (within) return below(within);
  const branch = languageBranchOf(index, profile);
  if (!branch) return scaled(below(""), chanceIfUncovered(index, profile));
  return mixBeliefs([
    [below(branch), LANGUAGE_BRANCH_CHANCE],
    [below(""), 1 - LANGUAGE_BRANCH_CHANCE],
  ]);
}
