import type { Arrays, Section } from "./section.ts";
import { firstNotBefore, packStrings, Strings } from "./strings.ts";

/**
 * Sorted words in a third of their bytes. A block is one string: its first word, and then for each further word a
 * control character that says how many letters it shares with the one before, and its remaining letters.
 *
 *     "schach", "schachbrett", "schaden"  →  "schach\x06brett\x04den"
 *
 * Control characters come before all letters, so blocks sort as their first words do.
 */
const WORDS_IN_BLOCK = 16;
const MOST_SHARED = 31;

export function packWordList(key: string, words: readonly string[]): Arrays {
  const blocks: string[] = [];
  words.forEach((word, place) => {
    if (place % WORDS_IN_BLOCK === 0) blocks.push(word);
    else blocks[blocks.length - 1] += after(words[place - 1], word);
  });
  return packStrings(key, blocks);
}

function after(previous: string, word: string): string {
  let shared = 0;
  while (shared < Math.min(MOST_SHARED, word.length) && word[shared] === previous[shared]) shared++;
  // Half of a rare Chinese character could not be encoded.
  if (!word.slice(shared).isWellFormed()) shared--;
  return String.fromCharCode(shared) + word.slice(shared);
}

export class WordList {
  readonly #blocks: Strings;
  readonly #unpacked: (string[] | undefined)[];

  constructor(section: Section, key: string) {
    this.#blocks = new Strings(section, key);
    this.#unpacked = new Array(this.#blocks.size);
  }

  /** Past the last word, there is an empty one. */
  at(place: number): string {
    return this.#wordsIn(Math.floor(place / WORDS_IN_BLOCK))[place % WORDS_IN_BLOCK] ?? "";
  }

  /** The place of the first word that is not before `word`. */
  seek(word: string): number {
    const block = Math.max(0, this.#blocks.seek(word) - 1);
    const words = this.#wordsIn(block);
    return block * WORDS_IN_BLOCK + firstNotBefore(0, words.length, (place) => words[place] < word);
  }

  find(word: string): number | undefined {
    const place = this.seek(word);
    return word !== "" && this.at(place) === word ? place : undefined;
  }

  #wordsIn(block: number): string[] {
    if (block >= this.#blocks.size) return [];
    this.#unpacked[block] ??= unpack(this.#blocks.at(block));
    return this.#unpacked[block];
  }
}

function unpack(block: string): string[] {
  const words: string[] = [];
  for (let start = 0, end = 0, shared = ""; start < block.length; start = ++end) {
    while (end < block.length && block.charCodeAt(end) > MOST_SHARED) end++;
    const word = shared + block.slice(start, end);
    words.push(word);
    shared = word.slice(0, block.charCodeAt(end));
  }
  return words;
}
