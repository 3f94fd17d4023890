import { type Belief, beliefOf } from "../classify/belief.ts";
import { Outline } from "../classify/outline.ts";
import type { Profile } from "../classify/profile.ts";
import { softmax } from "../classify/ranker.ts";
import type { Index } from "../index/open-index.ts";

/** Less likely categories are not named. */
const LEAST_CHANCE = 0.005;

/**
 * Where a text belongs, to level 2 only, from its vector alone: far quicker than a walk down the tree.
 * Gives nothing for a text without a vector, such as one that is not in English.
 */
export function roughBelief(index: Index, { vector }: Profile): Belief | undefined {
  if (!vector) return undefined;
  const { heads } = Outline.of(index);
  const likely: [path: string, chance: number][] = [];
  softmax(heads.logitsOf(vector)).forEach((chance, place) => {
    if (chance >= LEAST_CHANCE) likely.push([index.tree.pathOf(heads.categories[place]), chance]);
  });
  return likely.length > 0 ? beliefOf(likely) : undefined;
}
