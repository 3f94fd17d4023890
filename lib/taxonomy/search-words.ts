import type { Keywords } from "../index/keywords.ts";
import type { Index } from "../index/open-index.ts";
import { stopWordsOf } from "../text/stop-words.ts";
import { termOf } from "../text/terms.ts";
import { foldName, NameFinder } from "./search-names.ts";

/** Words past this many are ignored. The deepest paths have about as many. */
export const MOST_SEARCH_WORDS = 16;
const LONGEST_WORD = 60;
const SHORTEST_KEYWORD_START = 3;

/** How one searched word fits each distinct name, and the keyword that it stands for. */
export interface WordMatch {
  /** Stop words help where they are found ("games go") and do no harm elsewhere ("cats and dogs"). */
  isOptional: boolean;
  inName: Float32Array;
  letters: Uint8Array;
  keyword: number | undefined;
}

const finders = new WeakMap<Index, NameFinder>();

/** Folds the index's names, which the first search would otherwise wait for. */
export function prepareSearch(index: Index): NameFinder {
  const finder = finders.get(index) ?? new NameFinder(index.names.distinct);
  finders.set(index, finder);
  return finder;
}

export function matchWords(index: Index, query: string): WordMatch[] {
  const words = [...new Set(foldName(query).match(/\S+/g))].slice(0, MOST_SEARCH_WORDS);
  const stopWords = stopWordsOf("en");
  return words.map((whole) => {
    const word = whole.slice(0, LONGEST_WORD);
    const { fits, letters } = prepareSearch(index).match(word);
    const isOptional = stopWords.has(word);
    return {
      isOptional,
      inName: fits,
      letters,
      keyword: isOptional ? undefined : keywordFor(index.keywords, word),
    };
  });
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
