import type { Arrays, Section } from "../packed/section.ts";
import { packStrings, Strings } from "../packed/strings.ts";
import { packWordList, WordList } from "../packed/word-list.ts";

/** An English word for a word of another language. The weights of a word's glosses sum to 1 at most, and to less in doubt. */
export type Gloss = readonly [english: string, weight: number];

/** The letters that a table spells otherwise: "ß" as "ss", Traditional characters as Simplified ones. */
export type Folding = ReadonlyMap<string, string>;

export const MOST_GLOSSES = 3;
const WEIGHT_STEPS = 255;

/** In letters. A shorter stem, or a longer ending, is more often another word than another form. */
const SHORTEST_STEM = 4;
const LONGEST_ENDING = 3;
/** Of the words that begin with a stem, this many are looked through for a form of it. */
const MOST_FORMS_TRIED = 12;
/** Of a compound, in letters: "Rad|rennen". One that is known only in part must be so for the longer length. */
const SHORTEST_PART = { first: 3, last: 4, alone: 6 };
/** A character of these scripts is a syllable, and one or two make a word. */
const SYLLABLES = /[\p{sc=Han}\p{sc=Hangul}]/u;
/** What the glosses of a word's parts count for, beside 1 for those of a whole word. */
const PART_WEIGHT = 0.6;

export function folded(word: string, folding: Folding): string {
  let result = "";
  for (const letter of word) result += folding.get(letter) ?? letter;
  return result;
}

/** `glosses` is by folded word. `english` is the sorted list that all tables share. */
export function packWordTable(
  glosses: ReadonlyMap<string, readonly Gloss[]>,
  folding: Folding,
  english: Strings,
): Arrays {
  const words = [...glosses.keys()].sort();
  const places = new Uint16Array(words.length * MOST_GLOSSES);
  const weights = new Uint8Array(places.length);
  words.forEach((word, row) => {
    glosses.get(word)?.forEach(([gloss, weight], rank) => {
      places[row * MOST_GLOSSES + rank] = english.seek(gloss);
      weights[row * MOST_GLOSSES + rank] = Math.round(weight * WEIGHT_STEPS);
    });
  });
  return {
    ...packWordList("words", words),
    ...packStrings("letters", [...folding.keys()]),
    ...packStrings("spellings", [...folding.values()]),
    places,
    weights,
  };
}

/** Carries one language's words into English, and so into the model's space. `training/languages` makes the tables. */
export class WordTable {
  readonly #words: WordList;
  readonly #folding = new Map<string, string>();
  readonly #places: Uint16Array;
  readonly #weights: Uint8Array;
  readonly #english: Strings;
  readonly #isEnglish: (word: string) => boolean;

  constructor(section: Section, english: Strings, isEnglish: (word: string) => boolean) {
    this.#words = new WordList(section, "words");
    this.#places = section.array("places", "u16");
    this.#weights = section.array("weights", "u8");
    this.#english = english;
    this.#isEnglish = isEnglish;
    const [letters, spellings] = [new Strings(section, "letters"), new Strings(section, "spellings")];
    for (let place = 0; place < letters.size; place++)
      this.#folding.set(letters.at(place), spellings.at(place));
  }

  /** Whether the table has this very word. */
  has(word: string): boolean {
    return this.#words.find(folded(word, this.#folding)) !== undefined;
  }

  /** A word's glosses, heaviest first. One that the table lacks may be English, another form of a word, or a compound. */
  glossesOf(word: string): Gloss[] {
    const key = folded(word, this.#folding);
    const row = this.#words.find(key);
    if (row !== undefined) return this.#glossesAt(row);
    if (this.#isEnglish(word)) return [[word, 1]];
    if (SYLLABLES.test(key)) return this.#bySyllables(key);
    const form = this.#formOf(key, LONGEST_ENDING);
    return form === undefined ? this.#asCompound(key) : this.#glossesAt(form);
  }

  /** The row of the word, or of one that differs only in its ending: "рыбалкой" finds "рыбалка". */
  #formOf(word: string, longestEnding: number): number | undefined {
    if (word.length < SHORTEST_STEM) return this.#words.find(word);
    for (let length = word.length; length >= Math.max(SHORTEST_STEM, word.length - longestEnding); length--) {
      const stem = word.slice(0, length);
      for (let row = this.#words.seek(stem), end = row + MOST_FORMS_TRIED; row < end; row++) {
        const form = this.#words.at(row);
        if (!form.startsWith(stem)) break;
        if (form.length - length < longestEnding) return row;
      }
    }
    return undefined;
  }

  /** Two words, of which the first may end in a linking letter. Failing that, the longest word at either end. */
  #asCompound(word: string): Gloss[] {
    let longest = { row: -1, length: SHORTEST_PART.alone - 1 };
    for (let cut = SHORTEST_PART.first; cut <= word.length - SHORTEST_PART.last; cut++) {
      const [first, last] = [this.#formOf(word.slice(0, cut), 1), this.#formOf(word.slice(cut), 2)];
      if (first !== undefined && last !== undefined) return this.#ofParts([last, first]);
      if (first !== undefined && cut > longest.length) longest = { row: first, length: cut };
      if (last !== undefined && word.length - cut > longest.length)
        longest = { row: last, length: word.length - cut };
    }
    return longest.row < 0 ? [] : this.#ofParts([longest.row]);
  }

  /** The longest words in turn. A lone syllable counts only as a noun's ending does in Korean: not at all. */
  #bySyllables(word: string): Gloss[] {
    const rows: number[] = [];
    for (let start = 0; start < word.length - 1; start++) {
      for (let end = word.length; end > start + 1; end--) {
        const row = this.#words.find(word.slice(start, end));
        if (row === undefined) continue;
        rows.push(row);
        start = end - 1;
      }
    }
    return rows.length === 1 ? this.#glossesAt(rows[0]) : this.#ofParts(rows);
  }

  #ofParts(rows: number[]): Gloss[] {
    return rows.flatMap((row) => this.#glossesAt(row, PART_WEIGHT));
  }

  #glossesAt(row: number, factor = 1): Gloss[] {
    const glosses: Gloss[] = [];
    for (let at = row * MOST_GLOSSES, end = at + MOST_GLOSSES; at < end && this.#weights[at] > 0; at++) {
      glosses.push([this.#english.at(this.#places[at]), (factor * this.#weights[at]) / WEIGHT_STEPS]);
    }
    return glosses;
  }
}
