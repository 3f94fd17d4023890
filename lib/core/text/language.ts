import { eld } from "eld/extrasmall";
import { stopWordsOf } from "./stop-words.ts";
import { wordsOf } from "./words.ts";

/** How far a language must outscore English. Names and jargon make short English texts look foreign. */
const LEAD_OVER_ENGLISH = { prose: 0.04, bare: 0.25 };
/** `prose` has the language's stop words, and `bare` text has none. "Los Angeles pizza" is too short to be Spanish. */
const FEWEST_WORDS = { prose: 4, bare: 5 };
/** Common characters that only one of the two ways of writing Chinese uses. */
const TRADITIONAL = /[們這個來說國學會為時對與關於網電體點資訊業產務開發機動區灣書買車門東頁]/g;
const SIMPLIFIED = /[们这个来说国学会为时对与关于网电体点资讯业产务开发机动区湾书买车门东页]/g;
const LATIN = /\p{sc=Latin}/gu;
const NOT_LATIN = /[^\P{L}\p{sc=Latin}]/gu;
/** One of these says as much as several letters, so counting them tells little. */
const SYLLABLES = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

/**
 * A text's language as an ISO 639-1 code, "zh-TW" for Traditional Chinese, and "en" when in doubt.
 * `declared` is the page's `lang`. Templates often get that wrong, so it only settles close calls,
 * and names the languages that the detector does not know, as far as `isLanguage` accepts them.
 */
export function detectLanguage(
  written: string,
  declared = "",
  isLanguage: (code: string) => boolean = () => false,
): string {
  const text = written.normalize("NFC");
  const claim = declared
    .toLowerCase()
    .split(/[-_]/)[0]
    .replace(/^n[bn]$/, "no");
  const detection = eld.detect(text);
  const { language } = detection;
  if (!language || language === "en") return "en";
  if (language === "zh") return count(text, TRADITIONAL) > count(text, SIMPLIFIED) ? "zh-TW" : "zh";

  const scores: Record<string, number> = detection.getScores();
  const lead = scores[language] - (scores.en ?? 0);
  // Authors also write their country's code, such as "jp", which names no language.
  if (isLanguage(claim)) {
    const isKnown = Object.values(eld.info().Languages).includes(claim);
    if (!isKnown || scores[language] - scores[claim] < LEAD_OVER_ENGLISH.prose) return claim;
  }
  const words = wordsOf(text);
  if (onlyQuotesAnotherAlphabet(text))
    return detectLanguage(text.replace(NOT_LATIN, " "), declared, isLanguage);
  if (count(text, NOT_LATIN) * 3 > count(text, LATIN)) return language;
  if (words.length >= FEWEST_WORDS.prose && soundsLike(language, words))
    return lead > LEAD_OVER_ENGLISH.prose ? language : "en";
  return words.length >= FEWEST_WORDS.bare && lead > LEAD_OVER_ENGLISH.bare ? language : "en";
}

/** As an entry does that gives a native name. The reverse, a text that names Latin brands, has them in capitals. */
function onlyQuotesAnotherAlphabet(text: string): boolean {
  const others = count(text, NOT_LATIN);
  if (others === 0 || others >= count(text, LATIN) || SYLLABLES.test(text)) return false;
  return /^\P{L}*\p{sc=Latin}/u.test(text) && /\s[a-z]{3,}[\s.,]/.test(`${text} `);
}

/** Whether the text has more of this language's stop words than of the English ones. */
function soundsLike(language: string, words: string[]): boolean {
  const [english, both] = [stopWordsOf("en"), stopWordsOf(language)];
  const inEnglish = words.filter((word) => english.has(word)).length;
  return words.filter((word) => both.has(word)).length - inEnglish > inEnglish;
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}
