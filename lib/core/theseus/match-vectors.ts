import { addWeight, sumOf } from "../text/sums.ts";
import { isAlphabetLevel } from "../tree/path.ts";
import { ROOT, type Tree } from "../tree/tree.ts";
import { alternativesOf, keyOf } from "./title-keys.ts";

/** The title keys that one phrase of a context path mentions. */
export type Mentions = ReadonlySet<string>;

/** A category, and a weight for each segment of its path, alphabet levels aside. */
export interface MatchVector {
  category: number;
  vector: number[];
}

/** What a match counts in the context at `place`: 1, 0.63, 0.5, 0.43… from the anchor outwards. */
export function decayAt(place: number): number {
  return 1 / Math.log2(place + 2);
}

/** The paper's selection: the longest vectors win, and of those the ones with the largest sum. */
export function winnersOf(matches: MatchVector[]): MatchVector[] {
  const compare = (a: MatchVector, b: MatchVector): number =>
    b.vector.length - a.vector.length || sumOf(b.vector) - sumOf(a.vector);
  return matches.toSorted(compare).filter((match, _, [best]) => compare(match, best) === 0);
}

/** Matches context paths against the titles of a tree. */
export class Matcher {
  readonly #tree: Tree;
  /** For each category that has matched so far, the inverted index from title keys to its children. */
  readonly #children = new Map<number, Map<string, number[]>>();

  constructor(tree: Tree) {
    this.#tree = tree;
  }

  /**
   * The categories whose match vectors have no zero. The paper cuts a vector at its first zero, which leaves
   * that of an ancestor or nothing, so only the children of a match need to be looked up.
   */
  matchesOf(contexts: readonly Mentions[]): MatchVector[] {
    const matches: MatchVector[] = [{ category: ROOT, vector: [] }];
    for (const { category, vector } of matches) {
      const byKey = this.#childrenOf(category);
      const weights = new Map<number, number>();
      contexts.forEach((mentions, place) => {
        const children = new Set<number>();
        for (const key of mentions) for (const child of byKey.get(key) ?? []) children.add(child);
        for (const child of children) addWeight(weights, child, decayAt(place));
      });
      for (const [child, weight] of weights) matches.push({ category: child, vector: [...vector, weight] });
    }
    return matches.slice(1);
  }

  #childrenOf(category: number): Map<string, number[]> {
    const tree = this.#tree;
    const known = this.#children.get(category);
    if (known) return known;
    const byKey = new Map<string, number[]>();
    const children = tree.childrenOf(category);
    for (const child of children) {
      const name = tree.nameOf(child);
      if (isAlphabetLevel(name)) children.push(...tree.childrenOf(child));
      else
        for (const key of alternativesOf(name).map(keyOf)) byKey.set(key, [...(byKey.get(key) ?? []), child]);
    }
    this.#children.set(category, byKey);
    return byKey;
  }
}
