import { patternOfList } from "./word-list.ts";

/** Every language below has these letters. */
const SHARED_LETTERS = "абвгдежзклмнопрстуфхцчш";
const RUSSIAN_LETTERS = "ёийщъыьэюя";

/**
 * Each language's further letters, and model-written words and endings that most of the others lack. The larger
 * languages come first, and Russian also lists what it shares with any of them. The detector knows only the first five.
 */
const LANGUAGES: Record<string, { letters: string; signs: string }> = {
  ru: {
    letters: RUSSIAN_LETTERS,
    signs: `и в с к о у из от для как что это или при по на не за до под все его если уже где чем
      *ый *ые *ых *ой *ого *ому *ий *ие *ия *ии *ая *ое *ть *ться *тся *ью *ов
      да со во про *ати *ити *ата *ята *ето *ото *ите *ане *яне *иот
      аз ба бул ва дар ин *лари *нинг *нун`,
  },
  uk: {
    letters: "ґєиіїйщьюя",
    signs: `і й в у з та що як це від для або чи при по на не за до під про все його вже де щоб якщо
      *ий *ої *ого *ому *ння *ття *ть *ться *тися *ати *ити *увати *ів *ськ* *цьк* *ць *ють новини`,
  },
  bg: {
    letters: "ийщъьюя",
    signs: `и в с е от за на по до не да се са ще че как или при под като това този тази които който няма има
      *ия *ие *ии *ов *ати *ити *ият *ата *ята *ето *ото *ите *ане *яне *ци *тни *ични *лни новини`,
  },
  sr: {
    letters: "ђијљњћџ",
    signs: `и у с са из од за на по до не да се су је ће шта што како или при као који која које није има
      *ати *ити *ње *ске *ској *ичке *ци *тни *ични *лни`,
  },
  be: {
    letters: "ёійўыьэюя",
    signs: "і ў у з ад на не па да за для як што гэта або пры *ць *цца *ння *ая *ых",
  },
  mk: {
    letters: "ѓѕијљњќџѐѝ",
    signs: `и во со е од за на по до не да се ќе што како или при кој која кои дека ова овој оваа нема има
      *ата *ето *ото *ите *иот *ње *ување *ци *тни *ични *лни`,
  },
  kk: {
    letters: `${RUSSIAN_LETTERS}әғқңөұүһі`,
    signs: "және мен үшін бұл бойынша туралы немесе емес *ның *нің",
  },
  ky: { letters: `${RUSSIAN_LETTERS}ңөү`, signs: "жана менен үчүн бул боюнча эмес жок *нын *нун *уу *үү" },
  mn: {
    letters: `${RUSSIAN_LETTERS}өү`,
    signs: "нь ба бол энэ болон байна эсвэл *ийн *ийг *гүй *уулах *ээ*",
  },
  tt: { letters: `${RUSSIAN_LETTERS}әөүҗңһ`, signs: "һәм белән өчен турында түгел *ның *нең" },
  ba: { letters: `${RUSSIAN_LETTERS}әөүғҡңҙҫһ`, signs: "һәм менән өсөн тураһында түгел *ның *нең" },
  tg: { letters: "ёийъэюяғӣқӯҳҷ", signs: "ва ба аз дар бо ки барои аст ин *ҳо *ҳои" },
  uz: { letters: "ёийъьэюяўқғҳ", signs: "ва билан учун бу ёки эмас *нинг *лари" },
};
/** Russian has a hard sign only before some vowels or to end an old spelling, and Bulgarian a soft sign only before "о". */
const MISSPELT: Record<string, RegExp> = { ru: /ъ(?![еёюя]|$)/, bg: /ь(?!о)/ };
/** A word that a language cannot spell counts against it as much as this many signs count for it. */
const MISSPELT_WEIGHT = 2;
/** In signs for each word. A language stays possible this far behind the best, as a long text may quote a name. */
const TOLERANCE = 0.1;
/** The start of a text is enough. */
const MOST_WORDS = 60;

let tests: { language: string; foreignLetter: RegExp; signs: RegExp }[] | undefined;

export function isCyrillicLanguage(language: string): boolean {
  return Object.hasOwn(LANGUAGES, language);
}

/** The languages that a text's Cyrillic letters and words leave possible, the largest first. A hint makes up for one sign. */
export function cyrillicLanguagesOf(text: string, hinted: string[]): string[] {
  tests ??= Object.entries(LANGUAGES).map(([language, { letters, signs }]) => ({
    language,
    foreignLetter: new RegExp(`[^${SHARED_LETTERS}${letters}]`),
    signs: patternOfList(signs),
  }));
  // A lone capital is more often an initial than a word.
  const written = text.match(/\p{sc=Cyrillic}{2,}|(?=\p{Ll})\p{sc=Cyrillic}/gu) ?? [];
  const words = written.slice(0, MOST_WORDS).map((word) => word.toLowerCase());
  const points = tests.map(({ language, foreignLetter, signs }) => {
    const misspelt = words.filter((word) => foreignLetter.test(word) || MISSPELT[language]?.test(word));
    return (` ${words.join(" ")} `.match(signs)?.length ?? 0) - MISSPELT_WEIGHT * misspelt.length;
  });
  const least = Math.max(...points) - TOLERANCE * words.length;
  return Object.keys(LANGUAGES).filter(
    (language, place) => points[place] + Number(hinted.includes(language)) >= least,
  );
}
