/** Languages that decline a name after "in": "w Krakowie", "в Москве". */
const DECLINES = /^(?:cs|hr|pl|ru|sk|sl|sr|uk)$/;
/** Where "in" is part of the name, as in "Tampereella", "Szegeden" and "בחיפה". The patterns are for keys. */
const JOINED_CUES = new Map([
  ["fi", /(?:ssa|lla)$/],
  ["hu", /(?:b[ae]n|[eo]?n)$/],
  ["he", /^ב/],
]);
const SHORTEST_STEM = 3;

/** The keys that a name may have had before a word such as "in" declined it. */
export function undeclined(key: string, language: string): string[] {
  if (!DECLINES.test(language)) return [];
  const stems = [1, 2].map((cut) => key.slice(0, -cut)).filter(({ length }) => length >= SHORTEST_STEM);
  return stems.flatMap((stem) => [stem, `${stem}a`, `${stem}o`, `${stem}а`]);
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
