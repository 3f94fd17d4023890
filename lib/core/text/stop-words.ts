import * as lists from "stopword";
import { REPAIRS } from "./stop-word-repairs.ts";
import { wordsOf } from "./words.ts";

/** Function words that the library's short English list leaves in. */
const MORE_ENGLISH = `above again against ago already always am among any anyone around away back become below
  cannot does doing done down during either else enough etc even ever every few further go goes going having
  hers however its itself just least less let may maybe mine near need needs next no nor not off often once
  one ours own per rather really several shall she so something soon sure themselves then thing things though
  thus until upon us using via want when whether whom whose why will within without yes yet yours yourself
  http https www com html htm php nbsp`;

const ENGLISH: ReadonlySet<string> = new Set([...lists.eng, ...MORE_ENGLISH.split(/\s+/)]);

// The extension's build leaves lists that can only be iterated (`scripts/table-files.ts`).
// biome-ignore format: a table
const LISTS: Record<string, Iterable<string>> = {
  af: lists.afr, ar: lists.ara, bg: lists.bul, bn: lists.ben, br: lists.bre, ca: lists.cat, cs: lists.ces,
  da: lists.dan, de: lists.deu, el: lists.ell, eo: lists.epo, es: lists.spa, et: lists.est, eu: lists.eus,
  fa: lists.fas, fi: lists.fin, fr: lists.fra, ga: lists.gle, gl: lists.glg, gu: lists.guj, he: lists.heb,
  hi: lists.hin, hr: lists.hrv, hu: lists.hun, hy: lists.hye, id: lists.ind, it: lists.ita, ja: lists.jpn,
  ko: lists.kor, ku: lists.kur, la: lists.lat, lt: lists.lit, lv: lists.lav, mr: lists.mar, ms: lists.ind,
  nl: lists.nld, no: lists.nob, pa: lists.panGu, pl: lists.pol, pt: lists.por, ro: lists.ron, ru: lists.rus,
  sk: lists.slk, sl: lists.slv, sv: lists.swe, sw: lists.swa, th: lists.tha, tl: lists.tgl, tr: lists.tur,
  uk: lists.ukr, ur: [], vi: lists.vie, zh: lists.zho, bs: lists.hrv, sr: lists.hrv,
};

const byLanguage = new Map<string, ReadonlySet<string>>();

/** A language's stop words together with the English ones, which turn up on pages in every language. */
export function stopWordsOf(language: string): ReadonlySet<string> {
  const [code] = language.split("-");
  if (!Object.hasOwn(LISTS, code)) return ENGLISH;
  const words = byLanguage.get(code) ?? new Set([...ENGLISH, ...ownStopWordsOf(code)]);
  byLanguage.set(code, words);
  return words;
}

/** Each is spelt as `wordsOf` gives it, or it would match no text. */
function ownStopWordsOf(code: string): string[] {
  const { letters = "", missing = "", contentWords = "" } = REPAIRS[code] ?? {};
  const listed = [...LISTS[code]];
  const pairs = letters.split(" ").filter(Boolean);
  const respelt = listed.map((entry) => pairs.reduce((word, [from, to]) => word.replaceAll(from, to), entry));
  const kept = new Set(wordsOf(contentWords));
  return [...new Set([...listed, ...respelt, ...missing.split(/\s+/)])]
    .map(wordsOf)
    .flatMap((words) => (words.length === 1 && !kept.has(words[0]) ? words : []));
}
