import { stopWordsOf } from "./stop-words.ts";
import { wordsOf } from "./words.ts";

/**
 * Whether a few words are a phrase of a language, and not a name or English around a name. One must be unknown to
 * English, one must be in lower case, and any that English knows must be a small word or pass for a name.
 * So "Zahnarzt in Köln" is a phrase, while "Søren Kierkegaard" and "Hotels in Köln" are not.
 */
export function isForeignPhrase(
  text: string,
  language: string,
  isEnglishWord: (word: string) => boolean,
): boolean {
  const [small, smallInEnglish] = [stopWordsOf(language), stopWordsOf("en")];
  const written = text.split(/\s+/).filter((word) => /\p{L}/u.test(word));
  const isLowerCase = (word: string): boolean => /^\P{L}*\p{Ll}\P{Lu}*$/u.test(word);
  const isUnknown = (word: string): boolean =>
    wordsOf(word).some((each) => !isEnglishWord(each) && !smallInEnglish.has(each));
  const isSmall = (word: string): boolean => wordsOf(word).every((each) => small.has(each));
  // A name that English knows follows a small word, as in "Tandarts in Utrecht".
  const isName = (place: number): boolean =>
    place > 0 && !isLowerCase(written[place]) && isSmall(written[place - 1]);
  return (
    written.length > 1 &&
    written.some(isUnknown) &&
    written.some(isLowerCase) &&
    written.every((word, place) => isUnknown(word) || isSmall(word) || isName(place))
  );
}
