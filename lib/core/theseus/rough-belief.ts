import { type Belief, beliefOf } from "../classify/belief.ts";
import { ForkTree } from "../classify/fork-tree.ts";
import type { Profile } from "../classify/profile.ts";
import type { Index } from "../index/open-index.ts";
import { softmax } from "../model/softmax.ts";

/** Less likely categories are not named. */
const LEAST_CHANCE = 0.005;

/**
 * Where a text belongs, to level 2 only, from its vector alone: far quicker than a walk down the tree.
 * Gives nothing for a text without a vector, such as one that is not in English.
 */
export function roughBelief(index: Index, { vector }: Profile): Belief | undefined {
  if (!vector) return undefined;
  const { levelTwo } = ForkTree.of(index);
  const likely: [path: string, chance: number][] = [];
  softmax(levelTwo.logitsOf(vector)).forEach((chance, place) => {
    if (chance >= LEAST_CHANCE) likely.push([index.tree.pathOf(levelTwo.categories[place]), chance]);
  });
  return likely.length > 0 ? beliefOf(likely) : undefined;
}
