import type { Index } from "../index/open-index.ts";
import type { Page } from "../pageparse/page.ts";
import { type Belief, chanceWithin } from "./belief.ts";
import { type BelieveOptions, believe } from "./believe.ts";
import { type Uncovered, uncoveredOf } from "./coverage.ts";
import { type Profile, profilePage } from "./profile.ts";
import { reasonsFor } from "./reasons.ts";
import { answerOf, pickPaths } from "./suggest.ts";
import { byTopic } from "./topics.ts";

export interface Suggestion {
  path: string;
  /** The chance that the page belongs in or below `path`. */
  confidence: number;
  /** The page's own words that speak for it. */
  words: string[];
}

export interface Classification {
  /** The deepest category that Clew is sure enough of. */
  answer: string | null;
  language: string;
  /** The five best, best first. */
  suggestions: Suggestion[];
  /** The five best among the main language's topics, whatever the text's own language, and without places. */
  topics: Suggestion[];
  /** There is no answer because the index lacks the branch for the page's topic or language. */
  uncovered?: Uncovered;
}

export interface ClassifyOptions extends BelieveOptions {
  /** The page's address, whose words count too. */
  url?: string;
}

/** Where a page belongs, going by its content. */
export function classifyPage(index: Index, page: Page, options: ClassifyOptions = {}): Classification {
  const profile = profilePage(index, page, options.url);
  return conclude(index, profile, believe(index, profile, options));
}

/** Turns a belief, from content or mixed with other evidence, into an answer and suggestions with reasons. */
export function conclude(index: Index, profile: Profile, belief: Belief): Classification {
  const paths = pickPaths(belief);
  const answer = answerOf(belief, paths[0], index.model.calibration.thresholds);
  // A language's branch follows from the language alone. Any other answer here is owed to the user's data.
  const isOpen = answer === null || answer === index.rules.branchOfLanguage(profile.language);
  const uncovered = isOpen ? uncoveredOf(index, profile) : undefined;
  const topical = byTopic(index, belief);
  return {
    answer: uncovered ? null : answer,
    language: profile.language,
    suggestions: paths.map((path) => suggestionAt(index, profile, belief, path)),
    topics: pickPaths(topical).map((path) => suggestionAt(index, profile, topical, path)),
    ...(uncovered && { uncovered }),
  };
}

export function suggestionAt(index: Index, profile: Profile, belief: Belief, path: string): Suggestion {
  const confidence = Math.round(Math.min(1, chanceWithin(belief, path)) * 1000) / 1000;
  return { path, confidence, words: reasonsFor(index, profile, path) };
}
