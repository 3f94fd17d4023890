import { stopWordsOf } from "./stop-words.ts";

/**
 * Languages in Latin letters that the directory has and the detector lacks, each with model-written common words.
 * Words that English or a larger neighbour uses as often are left out.
 */
const COMMON_WORDS: Record<string, string> = {
  af: "nie vir jy hulle sy baie hierdie word sal oor asseblief wees nuwe almal slegs sonder",
  br: "ar ur ul eo hag evit gant eus bet ket vez zo pe bep ez oa dre ivez",
  cy: "yn yr mae maer ac ar gan wedi ei eu ein eich bod hwn hon gyda neu ydy yw sydd ddim nid mewn gyfer bob wrth fel sy mwy gyd iawn hefyd",
  eo: "kaj estas ĉi ĉu tiu tio kiu kio kiel ke aŭ ankaŭ ĉiu ĉiuj kun pri povas estis esti ĝi nia plej ol",
  ga: "agus ar tá níl ag atá ní sé sí seo bhfuil chun nó leis ón faoi gach féidir raibh bhí trí",
  gd: "agus tha chan bha bhith airson seo aig gu ann eil sinn thu dhan mu neo deach urrainn",
  gl: "unha unhas non coa coas polo pola tamén xa máis cando moi ao aos súa dun dunha nun nunha nosa noso foi hai",
  ku: "ji bi li bo ku ev hat hate tê nayê dike dikin ên yên xwe bû nîne hene heye jî",
  la: "quae quod atque enim autem etiam esse inter quam sed sunt vel eius erat neque haec quarum omnis omnes omnia",
  lb: "ass vun fir mat sinn eng engem ech och awer gëtt ginn vum nëmmen hunn huet eis eiser",
  sw: "ya wa kwa za katika kwenye cha vya kuwa kama kila sana lakini yetu yako hii wote kutoka baada habari",
  uz: "va bilan uchun yoki emas ushbu kerak mumkin haqida barcha hamda boyicha",
};
const WORD_SETS = Object.entries(COMMON_WORDS).map(([language, list]) => ({
  language,
  common: new Set(list.split(" ")),
}));
/** A text needs this many different ones of a language's words, and they must be this share of all its words. */
const FEWEST_WORDS = 2;
const LEAST_SHARE = 0.05;

/** The one of these languages whose common words a text has most of, if it has enough that `detected` lacks. */
export function smallerLanguageOf(words: string[], detected: string): string | undefined {
  const stopWords = stopWordsOf(detected);
  const telling = words.filter((word) => !stopWords.has(word));
  const found = WORD_SETS.map(({ language, common }) => ({
    language,
    own: telling.filter((word) => common.has(word)),
  }));
  return found
    .filter(({ own }) => new Set(own).size >= FEWEST_WORDS && own.length >= LEAST_SHARE * words.length)
    .sort((a, b) => b.own.length - a.own.length)[0]?.language;
}
