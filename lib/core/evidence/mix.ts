import { type Belief, chanceWithin, mixBeliefs } from "../classify/belief.ts";
import { type Classification, conclude, type Suggestion } from "../classify/classify.ts";
import { answerOf } from "../classify/suggest.ts";
import type { Evidence, ProfiledPage } from "./evidence.ts";

/**
 * Mixes other evidence into what the content says, and concludes.
 * Content that is a mere hint may order the suggestions, but leaves the answer to the other evidence.
 */
export function mixEvidence(
  { index, profile, content }: ProfiledPage,
  evidence: Evidence[],
  isContentAHint = false,
): Classification & { belief: Belief } {
  const all: Evidence[] = [{ belief: content, weight: 1, isHint: isContentAHint }, ...evidence];
  const belief = mix(all);
  const conclusion = conclude(index, profile, belief);
  if (all.some(({ isHint }) => isHint)) {
    // Without a say of its own, the content still has its weight, so that weak evidence does not become sure.
    const firm = [isContentAHint ? NO_OPINION : all[0], ...evidence.filter(({ isHint }) => !isHint)];
    conclusion.answer = answerOf(mix(firm), conclusion.answer ?? "", index.model.calibration.thresholds);
  }
  const withReason = (suggestion: Suggestion): Suggestion => {
    const reason = evidence.find((each) => chanceWithin(each.belief, suggestion.path) > 0)?.reason;
    return suggestion.words.length === 0 && reason ? { ...suggestion, words: [reason] } : suggestion;
  };
  const { suggestions, topics } = conclusion;
  return { ...conclusion, suggestions: suggestions.map(withReason), topics: topics.map(withReason), belief };
}

const NO_OPINION: Evidence = { belief: new Map([["", { exact: 1, within: 1 }]]), weight: 1 };

/** A belief with the same order of categories, of which none is likely enough to be sure. */
export function doubted(belief: Belief): Belief {
  return mix([{ belief, weight: 1 }, NO_OPINION]);
}

function mix(evidence: Evidence[]): Belief {
  return mixBeliefs(evidence.map(({ belief, weight }) => [belief, weight]));
}
