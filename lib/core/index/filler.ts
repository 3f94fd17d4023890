import { termOf, termsOf } from "../text/terms.ts";
import type { Keyword } from "./keywords.ts";
import type { Index } from "./open-index.ts";

/** Training makes a word's vector as long as the word is telling. "Includes" and "page" are shorter than this. */
const SHORTEST_TELLING_VECTOR = 0.26;
/** A word in over 1% of all texts (an IDF) needs a longer one. "Offers" and "links" fail, "art" and "club" pass. */
const COMMON_WORD = { idf: 4.6, shortestVector: 0.34 };
/** With fewer listings than this, a word is in 1% of the texts by chance. */
const FEWEST_LISTINGS = 2000;
/** An address that a text quoted and that lost its dots: "wwwexamplecom". */
const ADDRESS = /^www|[a-z]{3}com$/;

/** A category's keywords without those that editors use everywhere. "News" is such filler, except where a name has it. */
export function withoutFiller(index: Index, category: number, keywords: Keyword[]): Keyword[] {
  const { tree } = index;
  const named = new Set(tree.lineageOf(category).flatMap((each) => termsOf(tree.nameOf(each))));
  return keywords.filter((keyword) => !isFiller(index, keyword) || named.has(termOf(keyword.word)));
}

function isFiller({ manifest, keywords, model: { wordVectors } }: Index, { term, word }: Keyword): boolean {
  const row = wordVectors.rowOf(word);
  const isCommon = manifest.listings >= FEWEST_LISTINGS && keywords.idfOf(term) < COMMON_WORD.idf;
  const shortest = isCommon ? COMMON_WORD.shortestVector : SHORTEST_TELLING_VECTOR;
  return row === undefined ? ADDRESS.test(word) : wordVectors.lengthOf(row) < shortest;
}
