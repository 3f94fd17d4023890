import { GrowingArray } from "./growing-array.ts";

const STRINGS_PER_BLOCK = 1024;
/** A call takes only so many arguments. */
const UNITS_PER_CALL = 8192;

/** UTF-16 code units, in a byte each if all fit. */
type Block = Uint8Array | Uint16Array;

/** A list as plain values, which pass between threads. */
export interface PackedStringList {
  blocks: Block[];
  ends: Uint32Array<ArrayBuffer>;
  latest: string[];
}

/**
 * Millions of short strings, in typed arrays. As strings, each would take more room for its header than for its
 * letters, and a browser lets its heap grow to several times what is in use before it collects the garbage.
 */
export class StringList {
  #blocks: Block[] = [];
  /** Where each string ends in its block. */
  #ends = new GrowingArray(Uint32Array);
  /** The strings that do not fill a block yet. */
  #latest: string[] = [];

  static from({ blocks, ends, latest }: PackedStringList): StringList {
    const list = new StringList();
    list.#blocks = blocks;
    list.#ends = new GrowingArray(Uint32Array, ends);
    list.#latest = latest;
    return list;
  }

  get length(): number {
    return this.#ends.length;
  }

  get packed(): PackedStringList {
    return { blocks: this.#blocks, ends: this.#ends.values.slice(), latest: this.#latest };
  }

  push(string: string): void {
    this.#ends.push(this.#startOf(this.length) + string.length);
    if (this.#latest.push(string) < STRINGS_PER_BLOCK) return;
    this.#blocks.push(blockOf(this.#latest.join("")));
    this.#latest = [];
  }

  at(place: number): string {
    const block = Math.floor(place / STRINGS_PER_BLOCK);
    if (block === this.#blocks.length) return this.#latest[place % STRINGS_PER_BLOCK];
    return stringOf(this.#blocks[block].subarray(this.#startOf(place), this.#ends.at(place)));
  }

  /** The same as comparing with `at(place)`, without making a string. */
  isAt(place: number, string: string): boolean {
    const units = this.#blocks[Math.floor(place / STRINGS_PER_BLOCK)];
    if (!units) return this.at(place) === string;
    if (this.lengthAt(place) !== string.length) return false;
    const start = this.#startOf(place);
    for (let unit = 0; unit < string.length; unit++)
      if (units[start + unit] !== string.charCodeAt(unit)) return false;
    return true;
  }

  lengthAt(place: number): number {
    return this.#ends.at(place) - this.#startOf(place);
  }

  *[Symbol.iterator](): Iterator<string> {
    for (let place = 0; place < this.length; place++) yield this.at(place);
  }

  #startOf(place: number): number {
    return place % STRINGS_PER_BLOCK === 0 ? 0 : this.#ends.at(place - 1);
  }
}

function blockOf(text: string): Block {
  const units = /[\u0100-\uffff]/.test(text) ? new Uint16Array(text.length) : new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) units[place] = text.charCodeAt(place);
  return units;
}

function stringOf(units: Block): string {
  if (units.length <= UNITS_PER_CALL) return Reflect.apply(String.fromCharCode, undefined, units);
  return stringOf(units.subarray(0, units.length >> 1)) + stringOf(units.subarray(units.length >> 1));
}
