import { type Belief, chanceWithin } from "../../core/classify/belief.ts";
import { pickPaths } from "../../core/classify/suggest.ts";
import { isWithin } from "../../core/tree/path.ts";

/** The directory lists a site once by topic, once by place and once by language. */
export type BranchKind = "topical" | "regional" | "world";

/** Text in another language gives World about 0.9, and English text none. So this is for the user's data. */
const LEAST_CHANCE_OF_WORLD = 0.2;
/** The chance that a correction or a listing must add to a Regional category for it to be shown. */
const LEAST_GAIN_OF_REGIONAL = 0.3;

export function branchKindOf(path: string): BranchKind {
  if (isWithin(path, "World")) return "world";
  return isWithin(path, "Regional") ? "regional" : "topical";
}

/**
 * The best paths of each kind of branch. `content` is the belief before the user's data was mixed in.
 * Words alone never pick a Regional category, since a town's name can be in any country: see `suggestRegional`.
 */
export function pickApart(belief: Belief, content: Belief = belief): Record<BranchKind, string[]> {
  const pick = (branch: BranchKind): string[] =>
    pickPaths(new Map([...belief].filter(([path]) => branchKindOf(path) === branch)));
  const gainOf = (path: string): number => chanceWithin(belief, path) - chanceWithin(content, path);
  return {
    topical: pick("topical"),
    regional: pick("regional").filter((path) => gainOf(path) >= LEAST_GAIN_OF_REGIONAL),
    world: chanceWithin(belief, "World") >= LEAST_CHANCE_OF_WORLD ? pick("world") : [],
  };
}
