import { type Belief, chanceWithin } from "../../core/classify/belief.ts";
import { initialOf } from "../../core/classify/letters.ts";
import { isAlphabetLevel, nameOf, parentOf } from "../../core/tree/path.ts";
import type { Tree } from "../../core/tree/tree.ts";

/** The categories around one, each list with the likeliest first. The root is no parent. */
export interface Neighbours {
  parent?: string;
  siblings: string[];
  children: string[];
}

/** The digit keys reach the parent and this many of the others. */
const KEYED = 9;

/** What a belief has to name for `rankNeighbours`: its siblings and children, within the branch that holds them. */
export function neighbourhoodOf(tree: Tree, path: string): { within: string; including: string[] } {
  const within = topicAbove(path);
  return { within, including: [...childPaths(tree, within), ...childPaths(tree, path)] };
}

/** A category's parent, siblings and children, ranked for an entry with this belief and title. */
export function rankNeighbours(tree: Tree, belief: Belief, path: string, title = ""): Neighbours {
  const initial = initialOf(title);

  /** Letters only sort. So the entry's own is offered, and the likely categories behind all of them. */
  function rankedBelow(parent: string): string[] {
    const direct = childPaths(tree, parent).filter((each) => !isLetter(each) || nameOf(each) === initial);
    const behindLetters = [...belief.keys()].filter(
      (each) => isLetter(parentOf(each)) && topicAbove(each) === parent,
    );
    return [...direct, ...behindLetters].sort((a, b) => chanceWithin(belief, b) - chanceWithin(belief, a));
  }

  const parent = topicAbove(path);
  return {
    parent: parent || undefined,
    siblings: rankedBelow(parent).filter((each) => each !== path),
    children: rankedBelow(path),
  };
}

/** The likeliest siblings and children, with the keys shared evenly unless one kind is short. */
export function keyedNeighbours({ parent, siblings, children }: Neighbours): Neighbours {
  const keyed = children.slice(0, Math.max(Math.floor(KEYED / 2), KEYED - siblings.length));
  return { parent, siblings: siblings.slice(0, KEYED - keyed.length), children: keyed };
}

function childPaths(tree: Tree, path: string): string[] {
  const category = tree.find(path);
  return category === undefined ? [] : tree.childrenOf(category).map((child) => tree.pathOf(child));
}

/** The parent, or the one above it if the parent is a letter. */
function topicAbove(path: string): string {
  const parent = parentOf(path);
  return isLetter(parent) ? parentOf(parent) : parent;
}

function isLetter(path: string): boolean {
  return isAlphabetLevel(nameOf(path));
}
