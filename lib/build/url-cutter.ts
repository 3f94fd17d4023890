import { stopWordsOf } from "../core/text/stop-words.ts";
import { withoutAccents } from "../core/text/terms.ts";
import { cutIntoWords, urlRunsOf } from "../core/url/words.ts";
import { type PackedStringList, StringList } from "./string-list.ts";
import { StringTable } from "./string-table.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A word of three letters must be this common (an IDF) to be cut out of a URL; most are accidents. */
const RAREST_SHORT_WORD = 7.5;
/** Each further letter makes an accident less likely, and allows a word this much rarer. */
const RARITY_PER_LETTER = 1.5;
const STOP_WORD_COST = 3;
const NO_TERM = -1;
const PREFIX_BITS = 2 ** 26;

/** The words that may be cut out of a URL, with the term and the cost of each. Of two alike, the later counts. */
export interface UrlDictionary {
  words: PackedStringList;
  terms: Int32Array;
  costs: Float64Array;
}

export function urlDictionaryOf(vocabulary: Vocabulary): UrlDictionary {
  const words = new StringTable();
  const most = vocabulary.words.length + stopWordsOf("en").size;
  const [terms, costs] = [new Int32Array(most), new Float64Array(most)];
  const add = (word: string, term: number, cost: number): void => {
    const place = words.add(withoutAccents(word));
    terms[place] = term;
    costs[place] = cost;
  };
  for (let id = 0; id < vocabulary.words.length; id++) {
    const [word, term] = [vocabulary.words.at(id), vocabulary.termOf(id)];
    const idf = vocabulary.idfOf(term);
    if (word.length > 3 || idf <= RAREST_SHORT_WORD) add(word, term, idf);
  }
  for (const word of stopWordsOf("en")) add(word, NO_TERM, STOP_WORD_COST);
  return { words: words.strings.packed, terms, costs };
}

/** Returns a function that finds the dictionary's terms in a URL key. */
export function urlCutter({ words, terms, costs }: UrlDictionary): (key: string) => number[] {
  const places = new StringTable(StringList.from(words));
  const isPrefix = prefixFilter(places.strings);
  const costOf = (word: string): number | undefined => {
    const place = places.numberOf(word);
    return place === undefined ? undefined : costs[place];
  };
  const wordsIn = (run: string): string[] => {
    const pieces = cutIntoWords(run, costOf, isPrefix);
    // Letters that fit no word show that the run is a name or in another language, and cost each piece a letter.
    const doubt = pieces.join("").length < run.length ? 1 : 0;
    return pieces.filter(
      (piece) =>
        (costOf(piece) as number) <= RAREST_SHORT_WORD + RARITY_PER_LETTER * (piece.length - 3 - doubt),
    );
  };
  return (key) => {
    const found = new Set<number>();
    for (const run of urlRunsOf(key)) {
      for (const word of costOf(run) !== undefined ? [run] : wordsIn(run))
        found.add(terms[places.numberOf(word) as number]);
    }
    found.delete(NO_TERM);
    return [...found];
  };
}

/**
 * Whether a text may start one of the words, from a bit for each prefix's hash: 8 MB, where a set of the
 * prefixes would take hundreds in each thread. A false "yes" only makes the search look one letter further.
 */
function prefixFilter(words: Iterable<string>): (text: string) => boolean {
  const bits = new Uint8Array(PREFIX_BITS / 8);
  const next = (hash: number, code: number): number =>
    (Math.imul(hash, 0x01000193) + code) & (PREFIX_BITS - 1);
  for (const word of words) {
    for (let end = 0, hash = 0; end < word.length; end++) {
      hash = next(hash, word.charCodeAt(end));
      bits[hash >>> 3] |= 1 << (hash & 7);
    }
  }
  return (text) => {
    let hash = 0;
    for (let end = 0; end < text.length; end++) hash = next(hash, text.charCodeAt(end));
    return (bits[hash >>> 3] & (1 << (hash & 7))) !== 0;
  };
}
