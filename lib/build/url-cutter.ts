import { stopWordsOf } from "../text/stop-words.ts";
import { withoutAccents } from "../text/terms.ts";
import { cutIntoWords, urlRunsOf } from "../text/url-words.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A word of three letters must be this common (an IDF) to be cut out of a URL; most are accidents. */
const RAREST_SHORT_WORD = 7.5;
const STOP_WORD_COST = 3;

/** Returns a function that finds the vocabulary's terms in a URL key. */
export function urlCutter(vocabulary: Vocabulary): (key: string) => number[] {
  const terms = new Map<string, number>();
  const costs = new Map<string, number>();
  for (const [word, { term }] of vocabulary.words) {
    const idf = vocabulary.idfOf(term);
    if (word.length <= 3 && idf > RAREST_SHORT_WORD) continue;
    const plain = withoutAccents(word);
    terms.set(plain, term);
    costs.set(plain, idf);
  }
  for (const word of stopWordsOf("en")) {
    terms.delete(word);
    costs.set(word, STOP_WORD_COST);
  }
  const prefixes = new Set<string>();
  for (const word of costs.keys())
    for (let end = 3; end <= word.length; end++) prefixes.add(word.slice(0, end));

  const costOf = (word: string): number | undefined => costs.get(word);
  const isPrefix = (text: string): boolean => prefixes.has(text);
  return (key) => {
    const found = new Set<number>();
    for (const run of urlRunsOf(key)) {
      for (const word of costs.has(run) ? [run] : cutIntoWords(run, costOf, isPrefix)) {
        const term = terms.get(word);
        if (term !== undefined) found.add(term);
      }
    }
    return [...found];
  };
}
