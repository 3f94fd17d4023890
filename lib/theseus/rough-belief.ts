import { type Belief, beliefOf } from "../classify/belief.ts";
import { Outline } from "../classify/outline.ts";
import type { Profile } from "../classify/profile.ts";
import { softmax } from "../classify/ranker.ts";
import type { Index } from "../index/open-index.ts";
import { dot } from "../index/vectors.ts";
import { ROOT } from "../taxonomy/tree.ts";

/** Less likely categories are not named. */
const LEAST_CHANCE = 0.005;

/**
 * Where a text belongs, to level 2 only, from its vector alone: far quicker than a walk down the tree.
 * Gives nothing for a text without a vector, such as one that is not in English.
 */
export function roughBelief(index: Index, { vector }: Profile): Belief | undefined {
  if (!vector) return undefined;
  const outline = Outline.of(index);
  const categories = outline.forkAt(ROOT).branches.filter((category) => outline.headOf(category));
  const chances = softmax(categories.map((each) => dot(outline.headOf(each) as Float32Array, vector)));
  const likely = categories.flatMap((category, place) =>
    chances[place] < LEAST_CHANCE ? [] : [[index.tree.pathOf(category), chances[place]] as const],
  );
  return likely.length > 0 ? beliefOf(likely) : undefined;
}
