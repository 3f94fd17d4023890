import type { LexiconEntry } from "../core/index/keywords.ts";
import { termOf } from "../core/text/terms.ts";
import { GrowingArray } from "./growing-array.ts";
import type { StringList } from "./string-list.ts";
import { StringTable } from "./string-table.ts";

/** An entry for each term, by id. It is made when asked for, as most terms never become a keyword. */
export interface Lexicon {
  length: number;
  at(term: number): LexiconEntry;
}

/** The words met while building, the terms that they stem to, and how many texts have each. Both go by id. */
export class Vocabulary {
  readonly #words = new StringTable();
  readonly #terms = new StringTable();
  readonly #termOfWord = new GrowingArray(Uint32Array);
  readonly #usesOfWord = new GrowingArray(Uint32Array);
  readonly #textsWithTerm = new GrowingArray(Uint32Array);
  #texts = 0;

  get words(): StringList {
    return this.#words.strings;
  }

  get terms(): StringList {
    return this.#terms.strings;
  }

  /** The word's id. Each word is stemmed once. */
  lookUp(word: string): number {
    const id = this.#words.add(word);
    if (id < this.#termOfWord.length) return id;
    const term = this.#terms.add(termOf(word));
    if (term === this.#textsWithTerm.length) this.#textsWithTerm.push(0);
    this.#termOfWord.push(term);
    this.#usesOfWord.push(0);
    return id;
  }

  termOf(word: number): number {
    return this.#termOfWord.at(word);
  }

  /** Counts one text that has this word. */
  countUse(word: number): void {
    this.#usesOfWord.increment(word);
  }

  /** Counts one text that has these distinct terms. */
  countText(terms: Iterable<number>): void {
    this.#texts++;
    for (const term of terms) this.#textsWithTerm.increment(term);
  }

  idfOf(term: number): number {
    return Math.log((this.#texts + 2) / (this.#textsWithTerm.at(term) + 1));
  }

  lexicon(): Lexicon {
    const { words, terms } = this;
    const commonestWords = new Uint32Array(terms.length);
    const mostUses = new Uint32Array(terms.length);
    this.#usesOfWord.values.forEach((uses, word) => {
      const term = this.termOf(word);
      if (uses <= mostUses[term]) return;
      commonestWords[term] = word;
      mostUses[term] = uses;
    });
    const at = (id: number): LexiconEntry => {
      const term = terms.at(id);
      return { term, word: mostUses[id] > 0 ? words.at(commonestWords[id]) : term, idf: this.idfOf(id) };
    };
    return { length: terms.length, at };
  }
}
