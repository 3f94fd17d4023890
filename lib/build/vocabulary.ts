import type { LexiconEntry } from "../index/keywords.ts";
import { termOf } from "../text/terms.ts";

/** The words met while building, the terms that they stem to, and how many texts have each term. */
export class Vocabulary {
  readonly terms: string[] = [];
  readonly words = new Map<string, { term: number; uses: number }>();
  readonly #ids = new Map<string, number>();
  readonly #textsWith: number[] = [];
  #texts = 0;

  /** The id of a word's term. Each word is stemmed once. */
  use(word: string): number {
    let known = this.words.get(word);
    if (!known) {
      const term = termOf(word);
      if (!this.#ids.has(term)) {
        this.#ids.set(term, this.terms.push(term) - 1);
        this.#textsWith.push(0);
      }
      known = { term: this.#ids.get(term) ?? 0, uses: 0 };
      this.words.set(word, known);
    }
    known.uses++;
    return known.term;
  }

  /** Counts one text that has these distinct terms. */
  countText(terms: Iterable<number>): void {
    this.#texts++;
    for (const term of terms) this.#textsWith[term]++;
  }

  idfOf(term: number): number {
    return Math.log((this.#texts + 2) / (this.#textsWith[term] + 1));
  }

  /** An entry for each term, by id. */
  entries(): LexiconEntry[] {
    const entries = this.terms.map((term, id) => ({ term, word: term, idf: this.idfOf(id), uses: 0 }));
    for (const [word, { term, uses }] of this.words) {
      if (uses > entries[term].uses) Object.assign(entries[term], { word, uses });
    }
    return entries;
  }
}
