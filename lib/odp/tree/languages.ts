/** Curlie's language codes and the `World/` branches that they stand for. */
// biome-ignore format: a table
const BRANCH_NAMES: Record<string, string> = {
  af: "Afrikaans", am: "Amharic", an: "Aragonés", ar: "Arabic", ast: "Asturianu", az: "Azerbaijani",
  ba: "Bashkir", be: "Belarusian", bg: "Bulgarian", bn: "Bangla", br: "Brezhoneg", bs: "Bosanski",
  ca: "Català", cs: "Česky", csb: "Kaszëbsczi", cy: "Cymraeg", da: "Dansk", de: "Deutsch", el: "Greek",
  eo: "Esperanto", es: "Español", et: "Eesti", eu: "Euskara", fa: "Persian", fi: "Suomi", fo: "Føroyskt",
  fr: "Français", fur: "Furlan", fy: "Frysk", ga: "Gaeilge", gd: "Gàidhlig", gl: "Galego", gu: "Gujarati",
  he: "Hebrew", hi: "Hindi", hr: "Hrvatski", hu: "Magyar", hy: "Armenian", ia: "Interlingua",
  id: "Bahasa_Indonesia", is: "Íslenska", it: "Italiano", ja: "Japanese", ka: "Kartuli", kk: "Kazakh",
  kn: "Kannada", ko: "Korean", ku: "Kurdî", ky: "Kyrgyz", la: "Lingua_Latina", lb: "Lëtzebuergesch",
  lo: "Lao", lt: "Lietuvių", lv: "Latviski", mk: "Makedonski", ml: "Malayalam", mr: "Marathi",
  ms: "Bahasa_Melayu", nl: "Nederlands", no: "Norsk", oc: "Occitan", or: "Odia", os: "Ossetian",
  pa: "Punjabi_Gurmukhi", pl: "Polski", pt: "Português", rm: "Rumantsch", ro: "Română", ru: "Russian",
  sc: "Sardu", scn: "Sicilianu", si: "Sinhala", sk: "Slovensky", sl: "Slovensko", sq: "Shqip", sr: "Srpski",
  sv: "Svenska", sw: "Kiswahili", ta: "Tamil", te: "Telugu", tg: "Tajik", th: "Thai", tk: "Türkmençe",
  tl: "Tagalog", tr: "Türkçe", tt: "Tatarça", ug: "Uyghurche", uk: "Ukrainian", ur: "Urdu", uz: "O'zbekcha",
  vi: "Tiếng_Việt", yo: "Yoruba", zh: "Chinese_Simplified", "zh-TW": "Chinese_Traditional",
};

const BRANCHES = new Map(Object.entries(BRANCH_NAMES).map(([code, name]) => [code, `World/${name}`]));
const CODES = new Map(Object.entries(BRANCH_NAMES).map(([code, name]) => [name, code]));

/** The categories whose children are languages. All name them as World does. */
export const LANGUAGE_ROOTS = ["World", "Kids_and_Teens/International", "Adult/World"];
const LANGUAGE_IN_PATH = new RegExp(`^(?:${LANGUAGE_ROOTS.join("|")})/([^/]+)`);

/** "de" gives "World/Deutsch". English and unknown languages have no branch. */
export function worldBranchOf(language: string): string | undefined {
  return BRANCHES.get(language);
}

/** The language that a category's sites are written in; `undefined` in the branch of an unknown one. */
export function languageOfPath(path: string): string | undefined {
  const name = LANGUAGE_IN_PATH.exec(path)?.[1];
  return name === undefined ? "en" : CODES.get(name);
}

/** "de" gives "German". */
export function languageName(code: string): string {
  return new Intl.DisplayNames("en", { type: "language" }).of(code) ?? code;
}
