import { lineageOf } from "../tree/path.ts";

export interface Chance {
  /** That the page belongs in this very category. */
  exact: number;
  /** That it belongs in this category or below. */
  within: number;
}

/**
 * Where a page may belong: chances by category path. It names the likely categories and all their ancestors.
 * Being by path, it outlives an index and can name categories that the index lacks.
 * An empty belief says nothing.
 */
export type Belief = Map<string, Chance>;

/** The belief that a page belongs at one of these paths, with these chances. */
export function beliefOf(chances: Iterable<readonly [path: string, chance: number]>): Belief {
  const belief: Belief = new Map();
  for (const [path, chance] of chances) {
    for (const ancestor of lineageOf(path)) add(belief, ancestor, ancestor === path ? chance : 0, chance);
  }
  return belief;
}

/** The weighted mean of beliefs, leaving out those that say nothing. */
export function mixBeliefs(parts: readonly (readonly [belief: Belief, weight: number])[]): Belief {
  const telling = parts.filter(([belief, weight]) => belief.size > 0 && weight > 0);
  const total = telling.reduce((sum, [, weight]) => sum + weight, 0);
  const mixed: Belief = new Map();
  for (const [belief, weight] of telling) {
    const share = weight / total;
    for (const [path, { exact, within }] of belief) add(mixed, path, exact * share, within * share);
  }
  return mixed;
}

/** The same belief with every chance multiplied by `factor`. */
export function scaled(belief: Belief, factor = 1): Belief {
  if (factor === 1) return belief;
  return new Map(
    [...belief].map(([path, { exact, within }]) => [
      path,
      { exact: exact * factor, within: within * factor },
    ]),
  );
}

/** The chance that the page belongs in or below `path`. */
export function chanceWithin(belief: Belief, path: string): number {
  return belief.get(path)?.within ?? 0;
}

function add(belief: Belief, path: string, exact: number, within: number): void {
  const chance = belief.get(path) ?? { exact: 0, within: 0 };
  belief.set(path, { exact: chance.exact + exact, within: chance.within + within });
}
