import type { Index } from "../index/open-index.ts";
import { isWithin } from "../tree/path.ts";
import { mostSizeIn, sizeOf } from "../tree/size.ts";
import { ROOT } from "../tree/tree.ts";
import { prepareSearch, type WordMatch } from "./words.ts";

// Set by trying searches on the shipped index. The unit is a whole word found in a category's own name.
const IN_ANCESTOR_NAME = 0.8;
/** Times the root of the keyword's weight. */
const AS_KEYWORD = 0.8;
/** Times the share of the category's name that was typed: "Chess" before "Chess_Problems". */
const WHOLE_NAME = 0.3;
/** A score grows by this share for each factor of e in the number of sites. */
const SIZE = 0.07;
/** The roots of places and languages repeat the topical names, so the topical category comes first. */
const REPEATED = 0.8;

interface Scored {
  category: number;
  score: number;
}

/** The categories in or below `top` that match best, best first. */
export function bestMatches(index: Index, words: WordMatch[], top: number, limit: number): number[] {
  if (words.length === 0) return [];
  const { ends } = index.tree;
  const { ids } = index.names;
  const scoreOf = scorer(index, words);
  const byScore = (a: Scored, b: Scored): number => b.score - a.score || a.category - b.category;
  let kept: Scored[] = [];
  let least = 0;
  /** A smaller branch has nothing that could beat `least`, however well it fits. */
  let fewestSites = 0;

  // Every result matches the first word, which tends to match the fewest categories.
  const [{ inName, weights }] = words;
  let namedUntil = index.tree.lineageOf(top).some((each) => inName[ids[each]] > 0) ? ends[top] : 0;
  for (let category = Math.max(1, top), end = ends[top]; category < end; category++) {
    if (mostSizeIn(index.tree, category) < fewestSites) {
      category = ends[category] - 1;
      continue;
    }
    if (inName[ids[category]] > 0) namedUntil = Math.max(namedUntil, ends[category]);
    const score = category < namedUntil || weights[category] > 0 ? scoreOf(category) : 0;
    if (score <= least || kept.push({ category, score }) < 2 * limit) continue;
    kept = kept.sort(byScore).slice(0, limit);
    least = kept[limit - 1].score;
    fewestSites = Math.floor(Math.expm1((least / (1 + WHOLE_NAME) - 1) / SIZE));
  }
  return kept
    .sort(byScore)
    .slice(0, limit)
    .map(({ category }) => category);
}

/** A category's score is above 0 only if it matches. */
function scorer(index: Index, words: WordMatch[]): (category: number) => number {
  const { tree, names, rules } = index;
  const nameLetters = prepareSearch(index).letters;
  const repeating = [rules.placeRoot, ...rules.languageRoots].flatMap((path) => tree.find(path) ?? []);
  return (category) => {
    const name = names.ids[category];
    // Without a match of its own, a category would only repeat an ancestor that is found too.
    if (!words.some(({ inName, weights }) => inName[name] > 0 || weights[category] > 0)) return 0;
    let fits = 0;
    let typedLetters = 0;
    for (const word of words) {
      const fit = fitOf(index, word, category);
      if (fit === 0 && !word.isOptional) return 0;
      fits += fit;
      typedLetters += word.letters[name];
    }
    // "austin texas" asks for a place, which no topical category repeats.
    const isAddress = (): boolean =>
      typedLetters >= nameLetters[name] &&
      words.some(({ inName }) => inName[name] === 0) &&
      isWithin(tree.pathOf(category), rules.placeRoot) &&
      rules.isPlace(tree.pathOf(category));
    const isRepeated = repeating.some((branch) => category !== branch && tree.holds(branch, category));
    return (
      (fits / words.length + WHOLE_NAME * Math.min(1, typedLetters / (nameLetters[name] || 1))) *
      (1 + SIZE * Math.log1p(sizeOf(tree, category))) *
      (isRepeated && !isAddress() ? REPEATED : 1)
    );
  };
}

function fitOf({ tree, names }: Index, { inName, weights }: WordMatch, category: number): number {
  let fit = Math.max(inName[names.ids[category]], AS_KEYWORD * Math.sqrt(weights[category]));
  for (let above = tree.parents[category]; above !== ROOT; above = tree.parents[above]) {
    fit = Math.max(fit, IN_ANCESTOR_NAME * inName[names.ids[above]]);
  }
  return fit;
}
