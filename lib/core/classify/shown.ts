import { isWithin } from "../tree/path.ts";
import type { Suggestion } from "./classify.ts";

/** A smaller chance is not worth a person's glance. */
const LEAST_SHOWN_CHANCE = 0.01;

/**
 * The suggestions to show to people, by falling chance. Left out are the unlikely ones, those without a reason, and any
 * that holds a better one: that is a level of the better one's path, and its chance counts the better one's too.
 */
export function shownOf<Row extends Suggestion>({ suggestions }: { suggestions: readonly Row[] }): Row[] {
  return suggestions
    .filter(({ confidence, words }) => confidence >= LEAST_SHOWN_CHANCE && words.length > 0)
    .filter(({ path }, place, rows) => !rows.slice(0, place).some((better) => isWithin(better.path, path)))
    .sort((a, b) => b.confidence - a.confidence);
}
