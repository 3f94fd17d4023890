import type { Index } from "../index/open-index.ts";
import { prepareSearch, type WordMatch } from "./search-words.ts";
import { ROOT } from "./tree.ts";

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
  const { tree, names } = index;
  const scores = new Float32Array(tree.size);
  if (words.length === 0) return scores;
  const nameLetters = prepareSearch(index).letters;
  const repeating = REPEATING_BRANCHES.flatMap((path) => tree.find(path) ?? []);

  function score(category: number): void {
    const name = names.ids[category];
    // Without a match of its own, a category would only repeat an ancestor that is found too.
    if (!words.some(({ inName, weights }) => inName[name] > 0 || weights[category] > 0)) return;
    let fits = 0;
    let typedLetters = 0;
    for (const word of words) {
      const fit = fitOf(index, word, category);
      if (fit === 0 && !word.isOptional) return;
      fits += fit;
      typedLetters += word.letters[name];
    }
    const isRepeated = repeating.some((branch) => category > branch && category < tree.ends[branch]);
    scores[category] =
      (fits / words.length + WHOLE_NAME * Math.min(1, typedLetters / (nameLetters[name] || 1))) *
      (1 + SIZE * Math.log(1 + tree.sites[category])) *
      (isRepeated ? REPEATED : 1);
  }

  // Every result matches the first word, which tends to match the fewest categories.
  const [{ inName, weights }] = words;
  for (let category = 1, namedUntil = 0; category < tree.size; category++) {
    if (inName[names.ids[category]] > 0) namedUntil = Math.max(namedUntil, tree.ends[category]);
    if (category < namedUntil || weights[category] > 0) score(category);
  }
  return scores;
}

function fitOf({ tree, names }: Index, { inName, weights }: WordMatch, category: number): number {
  let fit = Math.max(inName[names.ids[category]], AS_KEYWORD * Math.sqrt(weights[category]));
  for (let above = tree.parents[category]; above !== ROOT; above = tree.parents[above]) {
    fit = Math.max(fit, IN_ANCESTOR_NAME * inName[names.ids[above]]);
  }
  return fit;
}
