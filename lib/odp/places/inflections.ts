const SOUTH_SLAVIC = "om:i,o em:i,o,e oj:a im:i,e ima:i,e ama:e ih:e,i ah:e u:,o,e cu:ac,ec i:a ci:ka";
/**
 * Languages that decline a name after "in": "w Krakowie", "в Москве". Each has the endings of its adjectives and nouns
 * there, and after the colon those that they may replace. They are model-written, and spelt as keys are, without marks.
 */
const LOCATIVES = new Map(
  Object.entries({
    cs: "em:y,e im:i ych:e,y ich:e,i ech:y ach:y e:,a,o ze:ha ce:ka i:,e ci:ec u:,o ku:ek",
    sk: "om:y,e ej:a ych:e och:y iach:e ach:y,e e:,a,o i:,a,e ci:ec vsi:ves u:,o ku:ok",
    pl: "ym:y,e im:i,ie ej:a iej:a ych:e ich:ie ach:e,y,i ie:,a,o rze:r,ra dzie:d,da scie:sto ce:ka le:,la u:,o,e i:,a y:a wsi:wies",
    ru: "ом:ыи,ии,ое,ои, ем:ии,ее ои:ая,а еи:яя ых:ые их:ие ах:ы,и е:,а,о,ь и:ь,я",
    uk: "ому:ии,е ьому:іи іи:а,я их:і ах:и,і і:,а,о,я,ь ці:ка,ець ові:ів єві:ів озі:іг олі:іль у:,о",
    hr: SOUTH_SLAVIC,
    sl: SOUTH_SLAVIC,
    sr: `${SOUTH_SLAVIC} ом:и,о ем:и ој:а у:,о цу:ац и:а ци:ка`,
  }).map(([language, list]) => [language, list.split(" ").map((rule) => rule.split(/[:,]/))]),
);
/** Each further word multiplies the forms to try: "Ростове-на-Дону". */
const MOST_DECLINED_WORDS = 3;
/** Where "in" is part of the name, as in "Tampereella", "Szegeden" and "בחיפה". The patterns are for keys. */
const JOINED_CUES = new Map([
  ["fi", /(?:ssa|lla)$/],
  ["hu", /(?:b[ae]n|[eo]?n)$/],
  ["he", /^ב/],
]);
const SHORTEST_STEM = 3;

export function declinesNames(language: string): boolean {
  return LOCATIVES.has(language);
}

/** The keys that a name may have had before a word such as "in" declined its end. */
export function undeclined(key: string): string[] {
  const stems = [1, 2].map((cut) => key.slice(0, -cut)).filter(({ length }) => length >= SHORTEST_STEM);
  return stems.flatMap((stem) => [stem, `${stem}a`, `${stem}o`, `${stem}а`]);
}

/** The same if any of its words may be declined: "zielonej gorze" gives "zielona gora" among others. */
export function undeclinedByWord(key: string, language: string): string[] {
  const words = key.split(" ");
  if (words.length > MOST_DECLINED_WORDS) return [];
  const formsOf = (word: string): string[] => [
    word,
    ...(LOCATIVES.get(language) ?? [])
      .filter(([ending]) => word.length >= SHORTEST_STEM && word.endsWith(ending))
      .flatMap(([ending, ...plain]) => plain.map((each) => word.slice(0, -ending.length) + each)),
  ];
  return words
    .map(formsOf)
    .reduce((starts, ends) => starts.flatMap((start) => ends.map((end) => `${start} ${end}`)));
}

/** The keys that a name may have without the "in" that is joined to it. */
export function withoutJoinedCue(key: string, language: string): string[] {
  const cue = JOINED_CUES.get(language);
  const stem = cue ? key.replace(cue, "") : key;
  if (stem === key || stem.length < SHORTEST_STEM) return [];
  if (language === "hu") return [stem, key.slice(0, -1)];
  // A Finnish ending lengthens a vowel or softens a consonant: "Helsingissä", "Turussa".
  return language === "fi"
    ? [stem, stem.replace(/ee$/, "e").replace(/ng(?=.$)/, "nk"), stem.replace(/(?<=[lr])(?=.$)/, "k")]
    : [stem];
}
