import { type Belief, beliefOf, chanceWithin } from "../../core/classify/belief.ts";
import { parentOf } from "../../core/tree/path.ts";

const FOR_CHILDREN = /(?:^|[/_])(?:Toys?|Dolls|Kids|Teens|Child|Children(?:'s)?|Youth|Baby|Babies)(?:$|[/_])/;

/** An adult page's belief without the categories of toys and children. Their chance goes to no other category. */
export function awayFromChildren(belief: Belief): Belief {
  const kept: Belief = new Map();
  const dropped = beliefOf(
    [...belief]
      .filter(([path]) => FOR_CHILDREN.test(path) && !FOR_CHILDREN.test(parentOf(path)))
      .map(([path, { within }]) => [path, within]),
  );
  for (const [path, { exact, within }] of belief) {
    if (!FOR_CHILDREN.test(path))
      kept.set(path, { exact, within: Math.max(0, within - chanceWithin(dropped, path)) });
  }
  return kept;
}
