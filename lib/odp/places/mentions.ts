/** The longest name, "Saint Vincent and the Grenadines", has this many words. */
const MOST_WORDS = 5;
const WORD = /[\p{L}\p{M}]+/gu;
/** What stands before a name that is meant as a place: a preposition, a comma or a postcode. */
const PLACE_CUE = /(?:\b(?:in|near|from|around|throughout|across|serving|of)(?: the)?|,|\d{4}) $/i;
const LONGEST_CUE = 20;

export interface Mention<Value> {
  value: Value;
  /** The text sets it up as a place: "in Bath" and "Bath, Somerset", but not "Bath Towels". */
  isCued: boolean;
  /** It follows another name and a comma, as a state or a country does in an address. */
  closesAddress: boolean;
}

/** A name without case, accents or punctuation, so that "Côte_d'Ivoire" meets "Cote d’Ivoire". */
export function nameKey(name: string): string {
  const plain = name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return (plain.match(WORD) ?? []).map((word) => (word === "st" ? "saint" : word)).join(" ");
}

/** The names in a text, by `nameKey`. The longest wins, so "New Mexico" does not mention Mexico. */
export function mentionsIn<Value>(text: string, names: ReadonlyMap<string, Value>): Mention<Value>[] {
  const words = [...text.matchAll(WORD)];
  const keys = words.map(([word]) => nameKey(word));
  const mentions: Mention<Value>[] = [];
  for (let first = 0; first < words.length; first++) {
    for (let last = Math.min(first + MOST_WORDS, words.length) - 1; last >= first; last--) {
      const value = names.get(keys.slice(first, last + 1).join(" "));
      if (value === undefined) continue;
      const start = words[first].index;
      const before = text.slice(Math.max(0, start - LONGEST_CUE), start);
      const after = text.slice(words[last].index + words[last][0].length);
      // People who type no capitals at all still mean places. Others mean "turkey" and "reading".
      if (/^\p{Ll}/u.test(words[first][0]) && /\p{Lu}/u.test(text)) continue;
      mentions.push({
        value,
        isCued: PLACE_CUE.test(before) || /^, \p{Lu}/u.test(after),
        closesAddress: /(?:\p{Lu}[\p{L}.]*|\d), $/u.test(before) && !/^,? (?:and|or) \p{Lu}/u.test(after),
      });
      first = last;
      break;
    }
  }
  return mentions;
}
