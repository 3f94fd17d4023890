import { stemmer } from "stemmer";
import { stopWordsOf } from "./stop-words.ts";
import { wordsOf } from "./words.ts";

/** Names how text becomes terms. An index records it, since its terms only match those made the same way. */
export const TOKENISER = "porter-1";

const ACCENTED_LATIN = /[\u00c0-\u024f\u1e00-\u1eff]/;

/**
 * The term that a word is indexed under: its Porter stem, with Latin accents folded so that "bücher"
 * on a page meets "bucher" in a URL. Every language is stemmed alike, so one lexicon serves them all.
 */
export function termOf(word: string): string {
  return stemmer(ACCENTED_LATIN.test(word) ? withoutAccents(word) : word);
}

export function withoutAccents(word: string): string {
  return word
    .normalize("NFD")
    .replace(/(?<=[a-z])\p{M}+/gu, "")
    .replaceAll("ß", "ss")
    .normalize("NFC");
}

/** A text's words without its stop words. */
export function contentWordsOf(text: string, language = "en"): string[] {
  const stopWords = stopWordsOf(language);
  return wordsOf(text).filter((word) => !stopWords.has(word));
}

export function termsOf(text: string, language = "en"): string[] {
  return contentWordsOf(text, language).map(termOf);
}
