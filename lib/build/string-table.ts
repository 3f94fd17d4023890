import { GrowingArray } from "./growing-array.ts";
import { StringList } from "./string-list.ts";

const EMPTY = 0;

/** Numbers distinct strings from 0, as a `Map` would, but in typed arrays and so in a fraction of its memory. */
export class StringTable {
  readonly strings: StringList;
  readonly #hashes = new GrowingArray(Uint32Array);
  /** Open addressing, at most half full. A slot holds a string's number plus 1. */
  #slots = new Uint32Array(1024);

  /** `strings` must be distinct. */
  constructor(strings = new StringList()) {
    this.strings = strings;
    for (const string of strings) this.#index(hashOf(string));
  }

  get size(): number {
    return this.#hashes.length;
  }

  numberOf(string: string): number | undefined {
    return this.#find(string, hashOf(string));
  }

  /** The string's number, which is the next one if the string is new. */
  add(string: string): number {
    const hash = hashOf(string);
    const known = this.#find(string, hash);
    if (known !== undefined) return known;
    this.strings.push(string);
    this.#index(hash);
    return this.size - 1;
  }

  #find(string: string, hash: number): number | undefined {
    const mask = this.#slots.length - 1;
    for (let slot = hash & mask; this.#slots[slot] !== EMPTY; slot = (slot + 1) & mask) {
      const number = this.#slots[slot] - 1;
      if (this.#hashes.at(number) === hash && this.strings.isAt(number, string)) return number;
    }
    return undefined;
  }

  #index(hash: number): void {
    if (2 * this.size === this.#slots.length) {
      this.#slots = new Uint32Array(2 * this.#slots.length);
      for (let number = 0; number < this.size; number++) this.#place(number);
    }
    this.#hashes.push(hash);
    this.#place(this.size - 1);
  }

  #place(number: number): void {
    const mask = this.#slots.length - 1;
    let slot = this.#hashes.at(number) & mask;
    while (this.#slots[slot] !== EMPTY) slot = (slot + 1) & mask;
    this.#slots[slot] = number + 1;
  }
}

/** FNV-1a, with its high bits folded in, as only the low ones pick a slot. It has 30 bits, to stay a small integer. */
function hashOf(string: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let place = 0; place < string.length; place++)
    hash = Math.imul(hash ^ string.charCodeAt(place), 0x01000193);
  return (hash ^ (hash >>> 15)) & 0x3fffffff;
}
