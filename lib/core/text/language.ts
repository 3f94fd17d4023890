import { eld } from "eld/extrasmall";
import { cyrillicLanguagesOf, isCyrillicLanguage } from "./cyrillic.ts";
import { isForeignPhrase } from "./foreign-phrase.ts";
import { amongLookalikes, isWrittenAlike, languageOfDomain } from "./lookalikes.ts";
import { smallerLanguageOf } from "./smaller-languages.ts";
import { stopWordsOf } from "./stop-words.ts";
import { wordsOf } from "./words.ts";

/** How far a language must outscore English. Names and jargon make short English texts look foreign. */
const LEAD_OVER_ENGLISH = { prose: 0.04, expected: 0.1, bare: 0.25 };
/**
 * `prose` has the language's stop words, an `expected` language is that of the text's list or country,
 * and `bare` text has neither. "Los Angeles pizza" is too short to be Spanish.
 */
const FEWEST_WORDS = { prose: 3, expected: 1, bare: 5 };
/** A hint's language wins if it scores no further than this behind the best. The detector is poor at a `name`. */
const CLOSE_CALL = { declared: 0.04, text: 0.02, name: 0.2 };
/** A page that the detector calls English needs this many of its declared language's. Fewer may be "die" or "Los". */
const FEWEST_STOP_WORDS = 5;
/** Fewer words that English lacks may be a person's or a plant's name. */
const FEWEST_UNKNOWN_WORDS = 4;
/** Fewer will do beside one of the language's stop words, or if one has an accent and no capital, as a name would. */
const FEWEST_UNKNOWN_WITH_A_SIGN = { stopWord: 2, accent: 3 };
const SMALL_ACCENTED_WORD = /(?<![\p{L}'’-])(?=\p{Ll})[a-z]*[^\P{Ll}a-z]/u;
/** Sentences in the detector's languages score about 0.75, and those in unrelated ones 0.3 to 0.55. */
const LEAST_SCORE = 0.57;
/** Names and compounds score as poorly, but have one of their language's stop words among so many words. */
const WORDS_TO_A_STOP_WORD = 8;
/** Many languages share each shorter word, and one with a capital may be a name. */
const TELLING_SMALL_WORD = /(?<![\p{L}'’])\p{Ll}{3,}(?![\p{L}'’])/gu;
/** Of a text's words, for one of the smaller languages. English has their short words too, as abbreviations. */
const LEAST_SHARE_UNKNOWN = 0.25;
/** What a phrase with no other sign must score, and how far ahead of every other language. */
const PHRASE = { score: 0.7, lead: 0.08 };
/** In characters. A Japanese title may be all in Han, but a sentence has kana. */
const LONGEST_WITHOUT_KANA = 12;
/** Common characters that only one of the two ways of writing Chinese uses. */
const TRADITIONAL = /[們這個來說國學會為時對與關於網電體點資訊業產務開發機動區灣書買車門東頁]/g;
const SIMPLIFIED = /[们这个来说国学会为时对与关于网电体点资讯业产务开发机动区湾书买车门东页]/g;
const LATIN = /\p{sc=Latin}/gu;
const CYRILLIC = /[\u0400-\u04ff]/;
const NOT_LATIN = /[^\P{L}\p{sc=Latin}]/gu;
/** One of these says as much as several letters, so counting them tells little. */
const SYLLABLES = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
/** The detector finds nothing in Sinhala, or in a few rare characters of the others. The first match counts. */
const BY_SCRIPT: [script: RegExp, language: string][] = [
  [/\p{sc=Sinhala}/u, "si"],
  [/[\p{sc=Hiragana}\p{sc=Katakana}]/u, "ja"],
  [/\p{sc=Hangul}/u, "ko"],
  [/\p{sc=Han}/u, "zh"],
];
/** Parts of names, which English uses too: "Ludwig van Beethoven", "Las Vegas". */
const NAME_PARTICLE = /(?<!\p{L})(?:[Vv][ao]n|[Dd](?:[aeiu]|e[ls])|[Ll](?:[ae]|[aeo]s)|[EeAa]l) (?=\p{Lu})/gu;

/** What is known of a text beside its letters. */
export interface LanguageHints {
  /** The page's `lang`. Templates often get it wrong, so it settles only what the detector cannot. */
  declared?: string;
  /** The top-level domain of the text's address. */
  domain?: string;
  /** The language of the list that the text stands in. */
  surrounding?: string;
  /** Authors also declare their country's code, such as "jp", which names no language. */
  isLanguage?: (code: string) => boolean;
  /** Whether English texts use a word, be it a name or a loan. */
  isEnglishWord?: (word: string) => boolean;
}

interface Detection {
  language: string;
  /** From 0 to 1, the best first. */
  scores: Record<string, number>;
}

/** A text's language as an ISO 639-1 code, "zh-TW" for Traditional Chinese, and "en" when in doubt. */
export function detectLanguage(written: string, hints: LanguageHints = {}): string {
  const { declared = "", domain = "", isLanguage, isEnglishWord } = hints;
  const text = written.normalize("NFC");
  const claim = isLanguage?.(codeOf(declared)) ? codeOf(declared) : "";
  if (!claim && isEnglishWord && hasOnlyEnglishWords(text, isEnglishWord)) return "en";

  const expected = expectedBy(hints);
  const { language, scores } = narrowedByCyrillic(detect(text), text, [claim, ...expected]);
  const isPoorMatch = scores[language] < LEAST_SCORE && !isNotLatin(text);
  if (language === "en" && !isPoorMatch)
    return claim && soundsLike(claim, wordsOf(text), FEWEST_STOP_WORDS) ? claim : "en";
  if (language === "zh") return languageOfHan(text, [claim, ...expected]);

  const named = (code: string): string => amongLookalikes(code, text, claim, domain);
  const gapTo = (code: string): number => scores[language] - scores[code];
  if (claim && (gapTo(claim) < CLOSE_CALL.declared || named(language) === claim)) return claim;
  // The directory has no branch for Nepali, but that does not make it Hindi.
  const own =
    claim || (isNotLatin(text) && isWrittenAlike(codeOf(declared), language) ? codeOf(declared) : "");
  // "br" on a page in Portuguese stands for Brazil, and not for Breton.
  if (own && !isDetectable(own) && (isPoorMatch || languageOfDomain(own) !== named(language))) return own;
  if (onlyQuotesAnotherAlphabet(text)) return detectLanguage(text.replace(NOT_LATIN, " "), hints);

  const words = wordsOf(text);
  const smaller = smallerLanguageOf(words, language);
  if (smaller && unknownAmong(words, isEnglishWord).length >= LEAST_SHARE_UNKNOWN * words.length)
    return smaller;
  const outsideNames = wordsOf(text.replace(NAME_PARTICLE, ""));
  const isName = words.length < FEWEST_WORDS.bare && !soundsLike(named(language), outsideNames);
  // The detector scores a few Cyrillic words alike in all their languages, of which Russian is by far the largest.
  const favoured = expected.length === 0 && isName && CYRILLIC.test(text) ? ["ru"] : expected;
  const best = favoured.find((code) => gapTo(code) < CLOSE_CALL[isName ? "name" : "text"]) ?? language;
  if (isPoorMatch && !expected.includes(named(best)) && !isJoinedIn(named(best), text)) return "en";
  const passes = (kind: keyof typeof FEWEST_WORDS): boolean =>
    words.length >= FEWEST_WORDS[kind] && scores[best] - (scores.en ?? 0) > LEAD_OVER_ENGLISH[kind];
  // "Recetas de cocina" scores as well in Portuguese as in Spanish.
  const hasRival = Object.keys(scores).some((code) => code !== best && gapTo(code) < CLOSE_CALL.text);
  const isAmbiguous = hasRival && words.length <= FEWEST_WORDS.prose;
  const standsOut =
    scores[best] >= PHRASE.score &&
    Object.keys(scores).every((code) => code === best || gapTo(code) >= PHRASE.lead);
  const isForeign =
    isNotLatin(text) ||
    passes("bare") ||
    (passes("prose") && isMostlyUnknown(words, isEnglishWord)) ||
    (passes("prose") && !isAmbiguous && soundsLike(named(best), outsideNames)) ||
    (passes("expected") && hasForeignWords(text, outsideNames, named(best), isEnglishWord)) ||
    (passes("expected") && standsOut && isEnglishWord && isForeignPhrase(text, named(best), isEnglishWord)) ||
    (passes("expected") && expected.includes(named(best)));
  return isForeign ? named(best) : "en";
}

/** The languages that a few words may be in, likeliest first. */
export function likelyLanguagesOf(text: string): string[] {
  const { language, scores } = detect(text.normalize("NFC"));
  const ranked = Object.keys(scores).sort((a, b) => scores[b] - scores[a]);
  // The detector takes any word without kana for Chinese.
  return [...new Set([language, ...(language === "zh" ? ["ja"] : []), ...ranked])];
}

function detect(text: string): Detection {
  const byScript = isNotLatin(text) ? BY_SCRIPT.find(([script]) => script.test(text))?.[1] : undefined;
  if (byScript === "si") return { language: byScript, scores: {} };
  const detection = eld.detect(text);
  return { language: detection.language || byScript || "en", scores: detection.getScores() };
}

/** Leaves out the languages that a text's Cyrillic words rule out. They may leave only some that the detector lacks. */
function narrowedByCyrillic(detection: Detection, text: string, hinted: string[]): Detection {
  if (detection.language === "en" || !CYRILLIC.test(text)) return detection;
  const possible = cyrillicLanguagesOf(text, hinted);
  const left = Object.entries(detection.scores).filter(
    ([code]) => possible.includes(code) || !isCyrillicLanguage(code),
  );
  const best = left.find(([code]) => possible.includes(code))?.[0] ?? possible[0];
  return {
    language: isCyrillicLanguage(detection.language) ? best : detection.language,
    scores: Object.fromEntries(left),
  };
}

function isDetectable(language: string): boolean {
  return Object.values(eld.info().Languages).includes(language);
}

/** The languages of the text's list and country. A page that says it is English is not in its country's. */
function expectedBy({ declared = "", domain = "", surrounding }: LanguageHints): string[] {
  const ofCountry = codeOf(declared) === "en" ? undefined : languageOfDomain(domain);
  return [surrounding, ofCountry].flatMap((tag) => (tag && tag !== "en" ? codeOf(tag) : []));
}

function languageOfHan(text: string, expected: string[]): string {
  if (expected.includes("ja") && count(text, NOT_LATIN) <= LONGEST_WITHOUT_KANA) return "ja";
  return count(text, TRADITIONAL) > count(text, SIMPLIFIED) ? "zh-TW" : "zh";
}

function isNotLatin(text: string): boolean {
  return count(text, NOT_LATIN) * 3 > count(text, LATIN);
}

/** "nb-NO" gives "no". */
function codeOf(tag: string): string {
  return tag
    .toLowerCase()
    .split(/[-_]/)[0]
    .replace(/^n[bn]$/, "no");
}

/** "Chilli con carne" has, though its letters look Spanish. */
function hasOnlyEnglishWords(text: string, isEnglishWord: (word: string) => boolean): boolean {
  const stopWords = stopWordsOf("en");
  return (
    count(text, NOT_LATIN) === 0 && wordsOf(text).every((word) => stopWords.has(word) || isEnglishWord(word))
  );
}

/** Whether most of a sentence is no English. Its stop words may not show it, as Italian's "per" is English too. */
function isMostlyUnknown(words: string[], isEnglishWord?: (word: string) => boolean): boolean {
  const unknown = unknownAmong(words, isEnglishWord);
  return unknown.length >= FEWEST_UNKNOWN_WORDS && unknown.length * 2 >= words.length;
}

/** "Ihr Friseur in Hamburg" shares too many words with English for the other signs, yet is more than a foreign name. */
function hasForeignWords(
  text: string,
  words: string[],
  language: string,
  isEnglishWord?: (word: string) => boolean,
): boolean {
  const unknown = unknownAmong(words, isEnglishWord).length;
  if (unknown * 3 < words.length) return false;
  const hasStopWord = words.some((word) => stopWordsOf(language).has(word) && !stopWordsOf("en").has(word));
  return (
    (hasStopWord && unknown >= FEWEST_UNKNOWN_WITH_A_SIGN.stopWord) ||
    (SMALL_ACCENTED_WORD.test(text) && unknown >= FEWEST_UNKNOWN_WITH_A_SIGN.accent)
  );
}

/** Whether a language's stop words hold a text together, as in "Praxis für Ergotherapie". */
function isJoinedIn(language: string, text: string): boolean {
  const small = wordsOf(text.match(TELLING_SMALL_WORD)?.join(" ") ?? "");
  return soundsLike(language, small, wordsOf(text).length / WORDS_TO_A_STOP_WORD);
}

function unknownAmong(words: string[], isEnglishWord?: (word: string) => boolean): string[] {
  return words.filter((word) => isEnglishWord?.(word) === false && !stopWordsOf("en").has(word));
}

/** As an entry does that gives a native name. The reverse, a text that names Latin brands, has them in capitals. */
function onlyQuotesAnotherAlphabet(text: string): boolean {
  const others = count(text, NOT_LATIN);
  if (others === 0 || others >= count(text, LATIN) || SYLLABLES.test(text)) return false;
  return /^\P{L}*\p{sc=Latin}/u.test(text) && /\s[a-z]{3,}[\s.,]/.test(`${text} `);
}

/** Whether the text has more of this language's stop words than of the English ones. */
function soundsLike(language: string, words: string[], fewest = 1): boolean {
  const [english, both] = [stopWordsOf("en"), stopWordsOf(language)];
  const inEnglish = words.filter((word) => english.has(word)).length;
  const own = words.filter((word) => both.has(word)).length - inEnglish;
  return own >= fewest && own > inEnglish;
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}
