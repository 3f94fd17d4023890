import { type Belief, chanceWithin } from "../../core/classify/belief.ts";
import { pickPaths } from "../../core/classify/suggest.ts";
import { lineageOf } from "../../core/tree/path.ts";
import type { Chances } from "./link.ts";

/** A whole belief names hundreds of categories. This many picks and their ancestors take about 500 bytes. */
const STORED_PICKS = 3;

const rounded = (chance: number): number => Math.min(1, Math.round(chance * 10_000) / 10_000);

/** The part of a belief that is worth storing. */
export function chancesOf(belief: Belief): Chances {
  const paths = new Set(pickPaths(belief, STORED_PICKS).flatMap(lineageOf));
  return [...paths].map((path) => [
    path,
    rounded(belief.get(path)?.exact ?? 0),
    rounded(chanceWithin(belief, path)),
  ]);
}

export function beliefOfChances(chances: Chances): Belief {
  return new Map(chances.map(([path, exact, within]) => [path, { exact, within }]));
}
