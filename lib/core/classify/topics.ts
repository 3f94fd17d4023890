import type { Index } from "../index/open-index.ts";
import { isWithin } from "../tree/path.ts";
import { type Belief, chanceWithin, scaled } from "./belief.ts";

/** Rounding leaves about this much of a belief that lies wholly in languages' branches. */
const NEGLIGIBLE_CHANCE = 1e-9;

/** Where a text would belong if it were in the tree's main language: the rest of a belief, without the languages' branches. */
export function ignoringLanguage({ rules }: Index, belief: Belief): Belief {
  const rest = 1 - chanceWithin(belief, rules.languageRoot);
  if (rest === 1) return belief;
  if (rest < NEGLIGIBLE_CHANCE) return new Map();
  return scaled(outside(belief, [rules.languageRoot]), 1 / rest);
}

/** What a belief says of a text's topic alone, whatever its language and place. */
export function byTopic(index: Index, belief: Belief): Belief {
  const { placeRoot, languageRoots } = index.rules;
  return outside(ignoringLanguage(index, belief), [placeRoot, ...languageRoots]);
}

function outside(belief: Belief, roots: string[]): Belief {
  return new Map([...belief].filter(([path]) => !roots.some((root) => isWithin(path, root))));
}
