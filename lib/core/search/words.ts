import type { Keywords } from "../index/keywords.ts";
import type { Index } from "../index/open-index.ts";
import { stopWordsOf } from "../text/stop-words.ts";
import { termOf } from "../text/terms.ts";
import { foldName, NameFinder, type NameMatches } from "./names.ts";

/** Words past this many are ignored. The deepest paths have about as many. */
const MOST_SEARCH_WORDS = 16;
const LONGEST_WORD = 60;
const SHORTEST_KEYWORD_START = 3;

/** How one searched word fits the index. */
export interface WordMatch extends NameMatches {
  word: string;
  /** Stop words help where they are found ("games go") and do no harm elsewhere ("cats and dogs"). */
  isOptional: boolean;
  /** The term that the word stands for, and its weight in each category. */
  keyword: number | undefined;
  weights: Float32Array;
}

const finders = new WeakMap<Index, NameFinder>();
/** A key changes one word of a query, so the others are taken from the search before. */
const lastMatches = new WeakMap<Index, WordMatch[]>();

/** Folds the index's names, which the first search would otherwise wait for. */
export function prepareSearch(index: Index): NameFinder {
  const finder = finders.get(index) ?? new NameFinder(index.names.distinct);
  finders.set(index, finder);
  return finder;
}

/** A query's words, the longest first and stop words last. */
export function matchWords(index: Index, query: string): WordMatch[] {
  const matches = [...new Set(foldName(query).match(/\S+/g))]
    .slice(0, MOST_SEARCH_WORDS)
    .map((word) => word.slice(0, LONGEST_WORD))
    .map((word) => lastMatches.get(index)?.find((each) => each.word === word) ?? matchWord(index, word))
    .sort((a, b) => Number(a.isOptional) - Number(b.isOptional) || b.word.length - a.word.length);
  lastMatches.set(index, matches);
  return matches;
}

function matchWord(index: Index, word: string): WordMatch {
  const isOptional = stopWordsOf("en").has(word);
  const keyword = isOptional ? undefined : keywordFor(index.keywords, word);
  const weights = new Float32Array(index.tree.size);
  if (keyword !== undefined) index.keywords.addScores(keyword, 1, weights);
  return { word, isOptional, ...prepareSearch(index).match(word), keyword, weights };
}

/** The word's own term or else, as it may be unfinished, the commonest term that starts with it. */
function keywordFor(keywords: Keywords, word: string): number | undefined {
  const { terms } = keywords;
  if (word.length < SHORTEST_KEYWORD_START) return undefined;
  let found = terms.find(termOf(word));
  if (found !== undefined) return found;
  for (let term = terms.seek(word); term < terms.size && terms.at(term).startsWith(word); term++) {
    if (found === undefined || keywords.idfOf(term) < keywords.idfOf(found)) found = term;
  }
  return found;
}
