import type { Thresholds } from "../model/calibration.ts";
import { cutPath, depthOf, holdsAnother, lineageOf } from "../tree/path.ts";
import { type Belief, chanceWithin } from "./belief.ts";

export const SUGGESTION_COUNT = 5;
/** What a pick is worth if it is exactly right, and if its level-2 and its level-3 branch are. Chosen on the dev sets. */
const WORTH = { exact: 3, 2: 4, 3: 2 };

/**
 * The best few paths that differ in a way that matters. Each pick maximises its own chance
 * plus that of the level-2 and level-3 branches which earlier picks leave uncovered.
 */
export function pickPaths(belief: Belief, count = SUGGESTION_COUNT): string[] {
  const candidates = [...belief]
    .filter(([, { exact }]) => exact > 0)
    .map(([path, { exact }]) => ({
      path,
      exact,
      branches: ([2, 3] as const)
        .filter((depth) => depthOf(path) >= depth)
        .map((depth) => ({ branch: cutPath(path, depth), worth: WORTH[depth] })),
    }));
  const covered = new Set<string>();
  const picks: string[] = [];
  while (picks.length < count && candidates.length > 0) {
    const gains = candidates.map(({ exact, branches }) =>
      branches.reduce(
        (gain, { branch, worth }) => gain + (covered.has(branch) ? 0 : worth * chanceWithin(belief, branch)),
        WORTH.exact * exact,
      ),
    );
    const [best] = candidates.splice(gains.indexOf(Math.max(...gains)), 1);
    picks.push(best.path);
    for (const { branch } of best.branches) covered.add(branch);
  }
  return inReadingOrder(belief, picks);
}

/** After the best, by falling chance. A pick that holds another counts that one's chance too, so it comes last. */
function inReadingOrder(belief: Belief, picks: string[]): string[] {
  const rest = picks.slice(1).sort((a, b) => chanceWithin(belief, b) - chanceWithin(belief, a));
  const isBroad = (path: string): boolean => holdsAnother(path, picks);
  return [...picks.slice(0, 1), ...rest.filter((path) => !isBroad(path)), ...rest.filter(isBroad)];
}

/** The deepest category on the way to the best pick that is sure enough. */
export function answerOf(belief: Belief, best: string | undefined, thresholds: Thresholds): string | null {
  const isSure = (path: string): boolean =>
    chanceWithin(belief, path) >= (depthOf(path) <= 2 ? thresholds.toLevelTwo : thresholds.deeper);
  return lineageOf(best ?? "").findLast(isSure) ?? null;
}
