import { type Belief, chanceWithin } from "../../core/classify/belief.ts";
import { lacksCategoriesIn, UNCOVERED_MESSAGES } from "../../core/classify/coverage.ts";
import { type Headline, headlineOf, topicHeadlineOf } from "../../core/classify/headline.ts";
import { byTopic } from "../../core/classify/topics.ts";
import type { ProfiledPage } from "../../core/evidence/evidence.ts";
import { isWithin, lineageOf } from "../../core/tree/path.ts";
import type { Findings } from "../../odp/report/findings.ts";

/** The chance of each level on the way to some suggestions, by path. */
export type LevelChances = Record<string, number>;

/** Findings, ready to be shown. They depend on the user's data, so show them only in Clew's own pages. */
export interface Result extends Findings {
  headline: Headline;
  chances: LevelChances;
  /** For a page that belongs in its language's branch. */
  abroad?: {
    topic: Headline;
    topicChances: LevelChances;
    /** The index lists no site in that language, so only `topics` can say more. */
    isUnlisted: boolean;
  };
  /** What the user's data added, and any trouble with the index, in sentences. */
  notes: string[];
}

export function resultOf(
  profiled: ProfiledPage,
  findings: Findings,
  belief: Belief,
  notes: string[],
): Result {
  const { index } = profiled;
  const { uncovered, suggestions } = findings;
  const isAbroad = suggestions.length > 0 && isWithin(suggestions[0].path, index.rules.languageRoot);
  return {
    ...findings,
    headline: headlineOf(index, belief, findings),
    chances: levelChances(belief, suggestions),
    ...(isAbroad && { abroad: abroadOf(profiled, findings, belief) }),
    notes: uncovered ? [UNCOVERED_MESSAGES[uncovered], ...notes] : notes,
  };
}

function abroadOf({ index, profile }: ProfiledPage, findings: Findings, belief: Belief): Result["abroad"] {
  return {
    topic: topicHeadlineOf(index, belief, findings),
    topicChances: levelChances(byTopic(index, belief), findings.topics),
    isUnlisted: lacksCategoriesIn(index, profile),
  };
}

export function levelChances(belief: Belief, suggestions: { path: string }[]): LevelChances {
  const levels = suggestions.flatMap(({ path }) => lineageOf(path));
  return Object.fromEntries(levels.map((level) => [level, Math.min(1, chanceWithin(belief, level))]));
}
