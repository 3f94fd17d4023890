import type { Strings } from "../packed/strings.ts";
import { termOf, withoutAccents } from "../text/terms.ts";

/** How well a typed word fits a word of a name. Set by trying searches, like the weights in scores.ts. */
const WHOLE_WORD = 1;
const SAME_STEM = 0.9;
const START_OF_WORD = 0.7;
const INSIDE_WORD = 0.3;
/** Fewer Latin letters than this turn up inside unrelated words, and have no stem to speak of. */
const SHORT_WORD = /^[a-z\d]{0,3}$/;

/** A path can hold no "#", so the directory spells it out. */
const SHARP = /\b([a-z])(?:#| sharp\b)/g;

/** Lower case and without accents, with spaces between words. Unlike a page's words, "B" and "1984" count. */
export function foldName(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\0-\x7f]+/g, (run, place: number) =>
      // An accent that was typed apart from its letter has no letter in this run.
      withoutAccents(place > 0 ? run.replace(/^[\u0300-\u036f]+/, "") : run).replace(
        /[^\p{L}\p{N}\p{M}]/gu,
        " ",
      ),
    )
    .replace(/[^a-z\d+#\n\x80-\uffff]/g, " ")
    .replace(SHARP, "$1sharp");
}

/** Whether two names differ only in capitals, accents and punctuation, or in "&" for "and". */
export function isSameName(name: string, other: string): boolean {
  const [key, otherKey] = [name, other].map((each) =>
    foldName(each.replaceAll("&", "and")).replaceAll(" ", ""),
  );
  return key !== "" && key === otherKey;
}

/** For each distinct name: how well a word fits it, and how many of its letters that accounts for. */
export interface NameMatches {
  inName: Float32Array;
  letters: Uint8Array;
}

/** All distinct category names as one folded text, a name a line, which `indexOf` scans in a millisecond. */
export class NameFinder {
  readonly #text: string;
  readonly #starts: Uint32Array;
  /** How many letters each name has. */
  readonly letters: Uint16Array;

  constructor(names: Strings) {
    const lines = Array.from({ length: names.size }, (_, name) => names.at(name).replaceAll("\n", " "));
    this.#text = foldName(`${lines.join("\n")}\n`);
    this.#starts = new Uint32Array(names.size + 1);
    this.letters = new Uint16Array(names.size);
    for (let place = 0, name = 0; place < this.#text.length; place++) {
      if (this.#text[place] === "\n") this.#starts[++name] = place + 1;
      else if (this.#text[place] !== " ") this.letters[name]++;
    }
  }

  /** `word` is folded. */
  match(word: string): NameMatches {
    const text = this.#text;
    const size = this.letters.length;
    const matches = { inName: new Float32Array(size), letters: new Uint8Array(size) };
    const isShort = SHORT_WORD.test(word);
    const term = termOf(word);
    // "recipes" must find "Recipe", and "pony" "Ponies", so look for what the word and its stem share.
    const needle = isShort ? word : sharedStart(word, term);
    const isInWord = (place: number): boolean => text.charCodeAt(place) > 32;
    // A start such as "con" is found thousands of times, mostly in the same few words.
    const stems = new Map<string, string>();
    const hasSameStem = (found: string): boolean =>
      (stems.get(found) ?? stems.set(found, termOf(found)).get(found)) === term;

    let name = 0;
    for (let start = text.indexOf(needle); start >= 0; start = text.indexOf(needle, start + 1)) {
      const isInside = isInWord(start - 1);
      if (isInside && isShort) continue;
      let end = start;
      while (isInWord(end)) end++;
      const found = text.slice(start, end);
      let fit = 0;
      if (isInside) fit = found.startsWith(word) ? INSIDE_WORD : 0;
      else if (found === word) fit = WHOLE_WORD;
      else if (word.length > 2 && hasSameStem(found)) fit = SAME_STEM;
      else if (found.startsWith(word)) fit = START_OF_WORD;

      while (this.#starts[name + 1] <= start) name++;
      if (fit <= matches.inName[name]) continue;
      matches.inName[name] = fit;
      matches.letters[name] = fit === SAME_STEM ? found.length : word.length;
    }
    return matches;
  }
}

function sharedStart(word: string, other: string): string {
  let length = 1;
  while (length < word.length && word[length] === other[length]) length++;
  return word.slice(0, length);
}
