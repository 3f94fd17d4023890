/** The longest name, "Saint Vincent and the Grenadines", has this many words. */
const MOST_WORDS = 5;
/** Chinese and Japanese set no spaces, and Korean joins particles to a name, so each of their characters is a word. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}])[\p{L}\p{M}])+/gu;
/** Thai sets no spaces either, but its letters are no words, and its names' keys have no spaces. */
const THAI = /^\p{sc=Thai}/u;
/** What may stand between the words of one name: "St. John's", "Winston-Salem", "Brighton & Hove". */
const WITHIN_A_NAME = /^(?:[ '’_-]?|\. ?| & )$/;
const SHORT_FORMS = new Map(Object.entries({ st: "saint", ste: "sainte", mt: "mount", ft: "fort" }));
const PLAIN_LETTERS: Record<string, string> = { ß: "ss", ø: "o", ł: "l", đ: "d", ı: "i", æ: "ae", œ: "oe" };
/** What offices and the directory add to a name, and people leave out. */
const KIND_BEFORE =
  /^(?:(?:(?:Royal |Metropolitan |City and )?(?:Borough|County)|City|Shire|Town|District|State|Province|Region|Canton|Emirate|Republic) of(?: the)?|County|Greater|(?:Provinci[ae]|Província|Département|Città metropolitana|Estado|Distrito|Canton) d(?:[eiuo]|es|ell?['a]?|e la|e l'|')|Regierungsbezirk|Landkreis|Kanton|Provincie|Gemeente|Region|Województwo|Община) ?(?=\p{Lu})/u;
const KIND_AFTER =
  /(?:, .*| (?:County Borough|County|Parish|Borough|Shire|Council|District|Municipality|Township|Oblast|Prefecture|Province|Region|State|Governorate|Voivodeship|Kommune|kraj|Sheng|Shi|Metro))$/;

/** A name in a text, with what stands around it. */
export interface Mention<Meaning> {
  meaning: Meaning;
  key: string;
  /** As it is written. */
  name: string;
  start: number;
  end: number;
}

/** A name without case, accents or punctuation, so that "Côte_d'Ivoire" meets "Cote d’Ivoire". */
export function nameKey(name: string): string {
  const lower = name.toLowerCase();
  // The directory has tens of thousands of places, and most are plain words.
  if (/^[a-z]{4,}(?: [a-z]{4,})*$/.test(lower)) return lower;
  const words = /^[ -~]*$/.test(lower) ? lower.match(/[a-z]+/g) : withoutAccents(lower).match(WORD);
  return (words ?? []).map((word) => SHORT_FORMS.get(word) ?? word).join(" ");
}

function withoutAccents(text: string): string {
  const bare = text.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
  return bare.normalize("NFC").replace(/[ßøłđıæœ]/g, (letter) => PLAIN_LETTERS[letter]);
}

/** "Limassol District" gives "Limassol", and so do "Limassol, City of" and "City of Limassol". */
export function bareName(name: string): string {
  return name.replace(KIND_BEFORE, "").replace(KIND_AFTER, "");
}

let segmenter: Intl.Segmenter | undefined;

function wordsIn(text: string): Pick<Mention<unknown>, "key" | "start" | "end">[] {
  const wordAt = (word: string, start: number) => ({ key: nameKey(word), start, end: start + word.length });
  return [...text.matchAll(WORD)].flatMap(({ 0: run, index: start }) => {
    if (!THAI.test(run)) return wordAt(run, start);
    segmenter ??= new Intl.Segmenter("th", { granularity: "word" });
    return Array.from(segmenter.segment(run), ({ segment, index }) => wordAt(segment, start + index));
  });
}

/** The names in a text that have a meaning. The longest wins, so "New Mexico" does not mention Mexico. */
export function mentionsIn<Meaning>(
  text: string,
  meaningOf: (key: string, start: number, end: number) => Meaning | undefined,
): Mention<Meaning>[] {
  const words = wordsIn(text);
  const mentions: Mention<Meaning>[] = [];
  for (let first = 0; first < words.length; first++) {
    const { start } = words[first];
    const keys = [words[first].key];
    for (let next = first + 1; next < Math.min(first + MOST_WORDS, words.length); next++) {
      const gap = text.slice(words[next - 1].end, words[next].start);
      // A full stop ends a name, unless it shortens a word.
      if (!WITHIN_A_NAME.test(gap) || (gap[0] === "." && words[next - 1].end - words[next - 1].start > 3))
        break;
      const joint = gap === " & " ? " and " : gap === "" && THAI.test(words[next].key) ? "" : " ";
      keys.push(`${keys.at(-1)}${joint}${words[next].key}`);
    }
    for (let length = keys.length; length > 0; length--) {
      const [key, { end }] = [keys[length - 1], words[first + length - 1]];
      const meaning = meaningOf(key, start, end);
      if (meaning === undefined) continue;
      mentions.push({ meaning, key, name: text.slice(start, end), start, end });
      first += length - 1;
      break;
    }
  }
  return mentions;
}
