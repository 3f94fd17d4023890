/** What the ranker is told of a fork: its depth, its own scores, its branches' highest, and the log of the page's terms. */
// biome-ignore format: a list
export const FORK_FEATURES = [
  "depth", "forkKeywords", "forkSimilarity", "topBest", "topLift", "topSimilarity", "topPeak", "terms",
] as const;

/**
 * What it is told of each candidate there. `size` and `share` are logs of the candidate's sites and of their share of
 * the fork's; `logit` is how far the level-2 classifier puts it below the highest. `Scorer` describes the scores.
 */
// biome-ignore format: rows as in `candidateOf`
export const CANDIDATE_FEATURES = [
  "isHere", "isElsewhere", "isLeaf", "isRegional", "size", "share",
  "keywords", "best", "lift",
  "hasVector", "similarity", "peak", "mass",
  "hasLogit", "logit",
  "nameShare", "nameWeight", "nameSimilarity",
] as const;

/** A number for each name. Objects would read better, but the ranker would look up every field of hundreds by name. */
type Values<Names> = { readonly [Place in keyof Names]: number };

export type ForkFeatures = Values<typeof FORK_FEATURES>;
export type CandidateFeatures = Values<typeof CANDIDATE_FEATURES>;
