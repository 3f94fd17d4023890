import type { Index } from "../index/open-index.ts";
import { isAlphabetLevel } from "../tree/path.ts";
import { type Belief, chanceWithin } from "./belief.ts";

/** How often the initial of a page's name is the letter that editors chose. People are sorted by their surnames. */
const CHANCE_OF_INITIAL = 0.85;
/** A less likely category is seldom suggested, and looking up its letters would take longer than it is worth. */
const LEAST_CHANCE = 0.005;
const ARTICLE = /^\s*(?:the|an?)\s+/i;

/** The letter or digit that a name is sorted under. */
export function initialOf(name: string): string | undefined {
  return /[\p{L}\d]/u.exec(name.replace(ARTICLE, "").normalize("NFD"))?.[0].toUpperCase();
}

/** Moves the chance of a category that sorts its sites by alphabet on to the letter of a site's name. */
export function sortedByLetter({ tree }: Index, belief: Belief, name: string): Belief {
  const initial = initialOf(name);
  if (!initial) return belief;
  const sorted = new Map(belief);
  for (const [path, { exact, within }] of belief) {
    const letter = `${path}/${initial}`;
    const category = exact >= LEAST_CHANCE && isAlphabetLevel(initial) ? tree.find(letter) : undefined;
    if (category === undefined) continue;
    const parent = tree.parents[category];
    const inLetters = tree
      .childrenOf(parent)
      .reduce((sum, child) => sum + (isAlphabetLevel(tree.nameOf(child)) ? tree.listings[child] : 0), 0);
    const moved = (CHANCE_OF_INITIAL * exact * inLetters) / (inLetters + tree.listings[parent] + 1);
    sorted.set(path, { exact: exact - moved, within });
    sorted.set(letter, { exact: moved, within: chanceWithin(belief, letter) + moved });
  }
  return sorted;
}
