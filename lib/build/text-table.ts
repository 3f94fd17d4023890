import { GrowingArray } from "./growing-array.ts";
import { numbersIn } from "./term-lists.ts";

/** A block is closed at this many terms. Blocks are never copied to grow, which would double the largest table. */
const TERMS_PER_BLOCK = 2 ** 16;

interface Block {
  terms: Uint32Array;
  /** A byte each, unless a count needs more. Those of titles and descriptions seldom do. */
  counts: Uint8Array | Float32Array;
}

/** The terms of every text that the first pass has met, each with its weighted count. */
export class TextTable {
  /** By text: its category's number, and how far to trust that. */
  readonly categories = new GrowingArray(Uint32Array);
  readonly trusts = new GrowingArray(Float32Array);
  /** By text: its block, and where it ends in that. */
  readonly #blockNumbers = new GrowingArray(Uint32Array);
  readonly #ends = new GrowingArray(Uint32Array);
  readonly #blocks: Block[] = [];
  readonly #open = { terms: new GrowingArray(Uint32Array), counts: new GrowingArray(Float32Array) };

  get length(): number {
    return this.#ends.length;
  }

  add(category: number, trust: number, countsByTerm: ReadonlyMap<number, number>): void {
    const { terms, counts } = this.#open;
    countsByTerm.forEach((count, term) => {
      terms.push(term);
      counts.push(count);
    });
    this.categories.push(category);
    this.trusts.push(trust);
    this.#blockNumbers.push(this.#blocks.length);
    this.#ends.push(terms.length);
    if (terms.length >= TERMS_PER_BLOCK) this.#closeBlock();
  }

  at(text: number): { terms: number[]; counts: number[] } {
    const number = this.#blockNumbers.at(text);
    if (number === this.#blocks.length) this.#closeBlock();
    const start = text > 0 && this.#blockNumbers.at(text - 1) === number ? this.#ends.at(text - 1) : 0;
    const end = this.#ends.at(text);
    const { terms, counts } = this.#blocks[number];
    return { terms: numbersIn(terms, start, end), counts: numbersIn(counts, start, end) };
  }

  #closeBlock(): void {
    const { terms, counts } = this.#open;
    const fitBytes = counts.values.every((count) => count === (count & 0xff));
    this.#blocks.push({
      terms: terms.values.slice(),
      counts: fitBytes ? new Uint8Array(counts.values) : counts.values.slice(),
    });
    terms.length = 0;
    counts.length = 0;
  }
}
