import type { Arrays, Section } from "./section.ts";

/** Many strings as one UTF-8 text, `<key>.text`, and where each starts in it once decoded, `<key>.starts`. */
export function packStrings(key: string, strings: readonly string[]): Arrays {
  const starts = new Uint32Array(strings.length + 1);
  strings.forEach((string, place) => {
    starts[place + 1] = starts[place] + string.length;
  });
  return { [`${key}.text`]: new TextEncoder().encode(strings.join("")), [`${key}.starts`]: starts };
}

/** Strings that are decoded together. A page reads some hundreds, scattered among hundreds of thousands. */
const STRINGS_IN_BLOCK = 16;

/**
 * Adds `<key>.blocks` to packed strings of which few are read: where each block of them starts among the bytes.
 * Such strings are decoded a block at a time.
 */
export function withBlocks(key: string, arrays: Arrays): Arrays {
  const [bytes, starts] = [arrays[`${key}.text`], arrays[`${key}.starts`]];
  const blocks = new Uint32Array(Math.ceil((starts.length - 1) / STRINGS_IN_BLOCK) + 1).fill(bytes.length);
  for (let block = 0, byte = 0, unit = 0; block < blocks.length - 1; block++) {
    while (unit < starts[block * STRINGS_IN_BLOCK]) {
      // A character's first byte tells its length. One of four bytes is two units of a decoded string.
      const length = bytes[byte] < 0x80 ? 1 : bytes[byte] < 0xe0 ? 2 : bytes[byte] < 0xf0 ? 3 : 4;
      byte += length;
      unit += length === 4 ? 2 : 1;
    }
    blocks[block] = byte;
  }
  return { ...arrays, [`${key}.blocks`]: blocks };
}

/** Each block's first string, as `<key>.heads`. With them, a search of sorted strings in blocks decodes just one. */
export function packHeads(key: string, strings: Strings): Arrays {
  const length = Math.ceil(strings.size / STRINGS_IN_BLOCK);
  return packStrings(
    `${key}.heads`,
    Array.from({ length }, (_, block) => strings.at(block * STRINGS_IN_BLOCK)),
  );
}

const DECODER = new TextDecoder("utf-8", { ignoreBOM: true });

export class Strings {
  readonly size: number;
  readonly #bytes: Uint8Array;
  readonly #starts: Uint32Array;
  readonly #blocks?: Uint32Array;
  readonly #blockTexts = new Map<number, string>();
  readonly #heads?: Strings;
  /** All strings. Those in blocks get it only to be searched without heads. */
  #text?: string;

  constructor(section: Section, key: string) {
    this.#bytes = section.array(`${key}.text`, "u8");
    this.#starts = section.array(`${key}.starts`, "u32");
    this.size = this.#starts.length - 1;
    if (section.has(`${key}.blocks`)) this.#blocks = section.array(`${key}.blocks`, "u32");
    else this.#wholeText();
    if (section.has(`${key}.heads.text`)) this.#heads = new Strings(section, `${key}.heads`);
  }

  at(place: number): string {
    const starts = this.#starts;
    const blocks = this.#blocks;
    if (!blocks) return this.#wholeText().slice(starts[place], starts[place + 1]);
    const block = Math.floor(place / STRINGS_IN_BLOCK);
    let text = this.#blockTexts.get(block);
    if (text === undefined) {
      text = DECODER.decode(this.#bytes.subarray(blocks[block], blocks[block + 1]));
      this.#blockTexts.set(block, text);
    }
    const first = starts[block * STRINGS_IN_BLOCK];
    return text.slice(starts[place] - first, starts[place + 1] - first);
  }

  /** As `at(place).length`, with nothing decoded. */
  lengthAt(place: number): number {
    return this.#starts[place + 1] - this.#starts[place];
  }

  /** In sorted strings, the place of the first that is not before `string`. */
  seek(string: string): number {
    if (this.#heads) {
      const end = this.#heads.seek(string) * STRINGS_IN_BLOCK;
      const start = Math.max(0, end - STRINGS_IN_BLOCK);
      return firstNotBefore(start, Math.min(end, this.size), (place) => this.at(place) < string);
    }
    const text = this.#wholeText();
    const starts = this.#starts;
    let low = 0;
    let high = this.size;
    // With no calls and no slices, since a page takes tens of thousands of comparisons before any of this is compiled.
    while (low < high) {
      const middle = (low + high) >>> 1;
      const start = starts[middle];
      const length = starts[middle + 1] - start;
      let difference = 0;
      for (let at = 0; difference === 0 && at < length && at < string.length; at++) {
        difference = text.charCodeAt(start + at) - string.charCodeAt(at);
      }
      if ((difference || length - string.length) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** In sorted strings, the place of `string`. */
  find(string: string): number | undefined {
    const place = this.seek(string);
    return place < this.size && this.at(place) === string ? place : undefined;
  }

  #wholeText(): string {
    this.#text ??= DECODER.decode(this.#bytes);
    return this.#text;
  }
}

/** Binary search: the first place in `start`…`end` for which `isBefore` is false, or else `end`. */
export function firstNotBefore(start: number, end: number, isBefore: (place: number) => boolean): number {
  let low = start;
  let high = end;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
