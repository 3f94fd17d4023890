import type { Arrays, Section } from "./section.ts";

/** Many strings as one UTF-8 text, `<key>.text`, and where each starts in it once decoded, `<key>.starts`. */
export function packStrings(key: string, strings: readonly string[]): Arrays {
  const starts = new Uint32Array(strings.length + 1);
  strings.forEach((string, place) => {
    starts[place + 1] = starts[place] + string.length;
  });
  return { [`${key}.text`]: new TextEncoder().encode(strings.join("")), [`${key}.starts`]: starts };
}

export class Strings {
  readonly size: number;
  readonly #text: string;
  readonly #starts: Uint32Array;

  constructor(section: Section, key: string) {
    this.#text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(section.array(`${key}.text`, "u8"));
    this.#starts = section.array(`${key}.starts`, "u32");
    this.size = this.#starts.length - 1;
  }

  at(place: number): string {
    return this.#text.slice(this.#starts[place], this.#starts[place + 1]);
  }

  /** In sorted strings, the place of the first that is not before `string`. */
  seek(string: string): number {
    return firstNotBefore(0, this.size, (place) => this.#compare(place, string) < 0);
  }

  /** In sorted strings, the place of `string`. */
  find(string: string): number | undefined {
    const place = this.seek(string);
    return place < this.size && this.#compare(place, string) === 0 ? place : undefined;
  }

  /** In place, since a page takes tens of thousands of comparisons and each slice would be a new string. */
  #compare(place: number, string: string): number {
    const start = this.#starts[place];
    const length = this.#starts[place + 1] - start;
    for (let at = 0; at < length && at < string.length; at++) {
      const difference = this.#text.charCodeAt(start + at) - string.charCodeAt(at);
      if (difference !== 0) return difference;
    }
    return length - string.length;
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
