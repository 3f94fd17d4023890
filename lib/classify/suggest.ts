import { cutPath, depthOf, isAlphabetLevel, lineageOf, nameOf } from "../taxonomy/path.ts";
import { type Belief, chanceWithin } from "./belief.ts";

export const SUGGESTION_COUNT = 5;
/** How much being exactly right is worth, beside 1 each for the right level-2 and level-3 branch. */
const EXACT_WORTH = 3;
/** An answer goes as deep as this chance holds. */
const SURE_ENOUGH = 0.6;

/**
 * The best few paths that differ in a way that matters. Each pick maximises its own chance
 * plus that of the level-2 and level-3 branches which earlier picks leave uncovered.
 */
export function pickPaths(belief: Belief, count = SUGGESTION_COUNT): string[] {
  const candidates = [...belief]
    .filter(([path, { exact }]) => exact > 0 && !isAlphabetLevel(nameOf(path)))
    .map(([path, { exact }]) => ({
      path,
      exact,
      branches: [2, 3].filter((depth) => depthOf(path) >= depth).map((depth) => cutPath(path, depth)),
    }));
  const covered = new Set<string>();
  const picks: string[] = [];
  while (picks.length < count && candidates.length > 0) {
    const gains = candidates.map(({ exact, branches }) =>
      branches.reduce(
        (gain, branch) => gain + (covered.has(branch) ? 0 : chanceWithin(belief, branch)),
        EXACT_WORTH * exact,
      ),
    );
    const [best] = candidates.splice(gains.indexOf(Math.max(...gains)), 1);
    picks.push(best.path);
    for (const branch of best.branches) covered.add(branch);
  }
  return picks;
}

/** The deepest category on the way to the best pick that is sure enough. */
export function answerOf(belief: Belief, best: string | undefined): string | null {
  return lineageOf(best ?? "").findLast((path) => chanceWithin(belief, path) >= SURE_ENOUGH) ?? null;
}
