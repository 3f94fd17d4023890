import type { Arrays, Section } from "../packed/section.ts";
import { firstNotBefore, packStrings, Strings } from "../packed/strings.ts";
import { type KeywordParts, readSpans } from "./keyword-parts.ts";

/**
 * The "keywords" section: the lexicon, and every category's keyword set turned inside out.
 * A term's postings are `postings[starts[term]…starts[term + 1]]`, sorted by category.
 * A posting is `category << 8 | level`, and a keyword's weight is `(level / 255)²`,
 * which keeps the small weights of large categories apart.
 */
const IDF_STEPS = 16;
const WEIGHT_OF_LEVEL = Float32Array.from({ length: 256 }, (_, level) => (level / 255) ** 2);

export function postingOf(category: number, weight: number): number {
  return ((category << 8) | Math.max(1, Math.round(Math.sqrt(weight) * 255))) >>> 0;
}

export interface LexiconEntry {
  term: string;
  /** The commonest word with this stem, to show to people. */
  word: string;
  idf: number;
}

/** `lexicon` is sorted by term. */
export function packKeywords(lexicon: LexiconEntry[], starts: Uint32Array, postings: Uint32Array): Arrays {
  return {
    ...packStrings(
      "terms",
      lexicon.map(({ term }) => term),
    ),
    ...packStrings(
      "words",
      lexicon.map(({ term, word }) => (word === term ? "" : word)),
    ),
    idfs: Uint8Array.from(lexicon, ({ idf }) => Math.min(255, Math.round(idf * IDF_STEPS))),
    starts,
    postings,
  };
}

export interface Keyword {
  term: number;
  word: string;
  /** From 0 to 1. The squares of a category's weights sum to 1 at most. */
  weight: number;
}

/** Where postings come from that were not read with the lexicon. */
interface Unread {
  parts: KeywordParts;
  whole(): Promise<Section>;
}

export class Keywords {
  /** Sorted. A term's id is its place here. */
  readonly terms: Strings;
  readonly #words: Strings;
  readonly #idfs: Uint8Array;
  readonly #starts: Uint32Array;
  #postings: Uint32Array | Unread;
  /** By term, until all postings are read. */
  readonly #loaded = new Map<number, Uint32Array>();

  /** From a whole section, all can be used at once. From parts, postings must wait for `load` or `loadAll`. */
  constructor(source: Section | Unread) {
    const section = "parts" in source ? source.parts.lexicon : source;
    this.terms = new Strings(section, "terms");
    this.#words = new Strings(section, "words");
    this.#idfs = section.array("idfs", "u8");
    this.#starts = section.array("starts", "u32");
    this.#postings = "parts" in source ? source : section.array("postings", "u32");
  }

  /** Reads these terms' postings, unless they have been read. */
  async load(terms: readonly number[]): Promise<void> {
    if (this.#postings instanceof Uint32Array) return;
    const starts = this.#starts;
    const unread = terms.filter((term) => !this.#loaded.has(term));
    const postings = await readSpans(
      this.#postings.parts,
      unread.map((term) => [starts[term], starts[term + 1]]),
    );
    for (const [place, term] of unread.entries()) this.#loaded.set(term, postings[place]);
  }

  async loadAll(): Promise<void> {
    if (this.#postings instanceof Uint32Array) return;
    this.#postings = (await this.#postings.whole()).array("postings", "u32");
    this.#loaded.clear();
  }

  wordOf(term: number): string {
    return this.#words.at(term) || this.terms.at(term);
  }

  idfOf(term: number): number {
    return this.#idfs[term] / IDF_STEPS;
  }

  /** Adds `factor` × the term's weight to the score of each category that has it. */
  addScores(term: number, factor: number, scores: Float32Array): void {
    const postings = this.#postingsOf(term);
    for (let place = 0; place < postings.length; place++) {
      scores[postings[place] >>> 8] += factor * WEIGHT_OF_LEVEL[postings[place] & 255];
    }
  }

  /** Visits the categories that have this keyword, in tree order. */
  forEachCategory(term: number, visit: (category: number, weight: number) => void): void {
    const postings = this.#postingsOf(term);
    for (let place = 0; place < postings.length; place++) {
      visit(postings[place] >>> 8, WEIGHT_OF_LEVEL[postings[place] & 255]);
    }
  }

  /** The term's weight in a category, or 0. */
  weightIn(term: number, category: number): number {
    const postings = this.#postingsOf(term);
    const place = firstNotBefore(0, postings.length, (each) => postings[each] >>> 8 < category);
    return place < postings.length && postings[place] >>> 8 === category
      ? WEIGHT_OF_LEVEL[postings[place] & 255]
      : 0;
  }

  /** The keyword sets of these categories, heaviest first. It reads all postings, so ask for many at once. */
  setsOf(categories: readonly number[]): Keyword[][] {
    const sets = categories.map((): Keyword[] => []);
    const slots = new Int32Array(categories.reduce((most, each) => Math.max(most, each), 0) + 1).fill(-1);
    categories.forEach((category, slot) => {
      slots[category] = slot;
    });
    const postings = this.#all();
    for (let term = 0; term < this.terms.size; term++) {
      for (let place = this.#starts[term], end = this.#starts[term + 1]; place < end; place++) {
        const category = postings[place] >>> 8;
        if (category >= slots.length) break;
        if (slots[category] < 0) continue;
        sets[slots[category]].push({
          term,
          word: this.wordOf(term),
          weight: WEIGHT_OF_LEVEL[postings[place] & 255],
        });
      }
    }
    for (const set of sets) set.sort((a, b) => b.weight - a.weight);
    return categories.map((category) => sets[slots[category]]);
  }

  #postingsOf(term: number): Uint32Array {
    return this.#loaded.get(term) ?? this.#all().subarray(this.#starts[term], this.#starts[term + 1]);
  }

  #all(): Uint32Array {
    if (this.#postings instanceof Uint32Array) return this.#postings;
    throw new Error("Postings were used before they were loaded.");
  }
}
