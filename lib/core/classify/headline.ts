import type { Index } from "../index/open-index.ts";
import { cutPath, depthOf, isWithin } from "../tree/path.ts";
import { type Belief, chanceWithin } from "./belief.ts";
import type { Classification } from "./classify.ts";
import { answerOf } from "./suggest.ts";
import { byTopic } from "./topics.ts";

/** Among a dozen branches, one with this chance stands out. With less, "probably" would say too much. */
const LEAST_PROBABLE_CHANCE = 0.2;

/** What to tell a person first. */
export interface Headline {
  /** The category that Clew is sure of. */
  sure: string | null;
  /** The likeliest category below a `sure` one that is too broad to help. */
  probably?: string;
}

/** Where a page belongs. */
export function headlineOf(
  { rules }: Index,
  belief: Belief,
  { answer, suggestions }: Classification,
): Headline {
  if (answer === null) return { sure: null };
  const broadDepth = isWithin(answer, rules.languageRoot) ? 2 : 1;
  return withProbable(belief, answer, suggestions[0].path, broadDepth);
}

/** What a page in another language is about, in the main language's topics. */
export function topicHeadlineOf(index: Index, belief: Belief, { topics }: Classification): Headline {
  const topical = byTopic(index, belief);
  const best = topics[0]?.path ?? "";
  return withProbable(topical, answerOf(topical, best, index.model.calibration.thresholds), best, 1);
}

function withProbable(belief: Belief, sure: string | null, best: string, broadDepth: number): Headline {
  const probably = cutPath(best, broadDepth + 1);
  const isWorthSaying =
    depthOf(probably) > depthOf(sure ?? "") && chanceWithin(belief, probably) >= LEAST_PROBABLE_CHANCE;
  return isWorthSaying ? { sure, probably } : { sure };
}
