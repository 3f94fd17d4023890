import type { LexiconEntry } from "../core/index/keywords.ts";
import { termOf } from "../core/text/terms.ts";

export interface Word {
  term: number;
  /** How many texts have the word. Whoever meets it counts. */
  uses: number;
}

/** The words met while building, the terms that they stem to, and how many texts have each term. */
export class Vocabulary {
  readonly terms: string[] = [];
  readonly words = new Map<string, Word>();
  readonly #ids = new Map<string, number>();
  readonly #textsWith: number[] = [];
  #texts = 0;

  /** Each word is stemmed once. */
  lookUp(word: string): Word {
    let known = this.words.get(word);
    if (!known) {
      const term = termOf(word);
      known = { term: this.#ids.get(term) ?? this.terms.length, uses: 0 };
      this.words.set(word, known);
      if (known.term === this.terms.length) {
        this.#ids.set(term, known.term);
        this.terms.push(term);
        this.#textsWith.push(0);
      }
    }
    return known;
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
