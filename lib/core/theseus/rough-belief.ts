import { type Belief, beliefOf } from "../classify/belief.ts";
import { joinLanguages, type Revision } from "../classify/believe.ts";
import { languageBranchOf } from "../classify/coverage.ts";
import { ForkTree } from "../classify/fork-tree.ts";
import type { Profile } from "../classify/profile.ts";
import type { Index } from "../index/open-index.ts";
import { softmax } from "../model/softmax.ts";

/** Less likely categories are not named. */
const LEAST_CHANCE = 0.005;

/**
 * Where a text belongs, to level 2 only, from its vector alone: far quicker than a walk down the tree.
 * Gives nothing for a text without a vector, as in a language that has no word table.
 */
export function roughBelief(index: Index, profile: Profile, revise: Revision): Belief | undefined {
  const { vector } = profile;
  if (!vector) return undefined;
  const { levelTwo } = ForkTree.of(index);
  const likely: [path: string, chance: number][] = [];
  softmax(levelTwo.logitsOf(vector)).forEach((chance, place) => {
    if (chance >= LEAST_CHANCE) likely.push([index.tree.pathOf(levelTwo.categories[place]), chance]);
  });
  if (likely.length === 0) return undefined;
  const english = revise(beliefOf(likely));
  const branch = languageBranchOf(index, profile);
  return branch ? joinLanguages(beliefOf([[branch, 1]]), english) : english;
}
