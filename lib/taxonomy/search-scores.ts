import type { Index } from "../index/open-index.ts";
import { prepareSearch, type WordMatch } from "./search-words.ts";

// Set by trying searches on the shipped index. The unit is a whole word found in a category's own name.
const IN_ANCESTOR_NAME = 0.8;
/** Times the root of the keyword's weight. */
const AS_KEYWORD = 0.8;
/** Times the share of the category's name that was typed: "Chess" before "Chess_Problems". */
const WHOLE_NAME = 0.3;
/** A score grows by this share for each factor of e in the number of sites. */
const SIZE = 0.07;
/** These branches repeat the topical names for each place and language, so the topical one comes first. */
const REPEATING_BRANCHES = ["Regional", "World"];
const REPEATED = 0.8;

/** A score for each category, which is above 0 only for those that match. */
export function scoreCategories(index: Index, words: WordMatch[]): Float32Array {
  const { tree, keywords, names } = index;
  const { ids } = names;
  const { parents, size } = tree;
  const scores = new Float32Array(size);
  const typedLetters = new Uint16Array(size);
  // Without a match of its own, a category would only repeat an ancestor that is found too.
  const hasOwnMatch = new Uint8Array(size);
  const inPath = new Float32Array(size);
  const weights = new Float32Array(size);
  for (const { isOptional, inName, letters, keyword } of words) {
    weights.fill(0);
    if (keyword !== undefined) keywords.addScores(keyword, 1, weights);
    for (let category = 1; category < size; category++) {
      const named = inName[ids[category]];
      const above = inPath[parents[category]];
      inPath[category] = Math.max(named, above);
      if (named > 0 || weights[category] > 0) {
        scores[category] += Math.max(
          named,
          IN_ANCESTOR_NAME * above,
          AS_KEYWORD * Math.sqrt(weights[category]),
        );
        typedLetters[category] += letters[ids[category]];
        hasOwnMatch[category] = 1;
      } else if (above > 0) scores[category] += IN_ANCESTOR_NAME * above;
      else if (!isOptional) scores[category] = Number.NEGATIVE_INFINITY;
    }
  }

  const nameLetters = prepareSearch(index).letters;
  const repeating = new Uint8Array(size);
  for (const branch of REPEATING_BRANCHES.map((path) => tree.find(path))) {
    if (branch !== undefined) repeating.fill(1, branch + 1, tree.ends[branch]);
  }
  for (let category = 1; category < size; category++) {
    if (!hasOwnMatch[category] || scores[category] < 0) scores[category] = 0;
    else {
      const typedShare = Math.min(1, typedLetters[category] / (nameLetters[ids[category]] || 1));
      scores[category] =
        (scores[category] / words.length + WHOLE_NAME * typedShare) *
        (1 + SIZE * Math.log(1 + tree.sites[category])) *
        (repeating[category] ? REPEATED : 1);
    }
  }
  return scores;
}
