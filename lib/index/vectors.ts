import type { Arrays, Section } from "./section.ts";
import { firstNotBefore, Strings } from "./strings.ts";

/**
 * Vectors are stored at four bits a number, two numbers a byte, the first in the low half.
 * Level `n` stands for `n - 7.5` times the vector's own scale.
 */
const LOW = Float32Array.from({ length: 256 }, (_, byte) => (byte & 15) - 7.5);
const HIGH = Float32Array.from({ length: 256 }, (_, byte) => (byte >> 4) - 7.5);
/** Sixteen levels this far apart, in standard deviations, lose least of a normal distribution. */
const LEVEL_STEP = 0.335;

class PackedVectors {
  readonly dimensions: number;
  readonly #levels: Uint8Array;
  readonly #scales: Float32Array;

  constructor(section: Section) {
    this.#levels = section.array("levels", "u8");
    this.#scales = section.array("scales", "f32");
    this.dimensions = (2 * this.#levels.length) / this.#scales.length || 0;
  }

  /** Adds `factor` × a stored vector to `sum`. */
  addTo(sum: Float32Array, row: number, factor: number): void {
    const levels = this.#levels;
    const scale = factor * this.#scales[row];
    for (let place = 0, byte = (row * sum.length) / 2; place < sum.length; place += 2, byte++) {
      sum[place] += scale * LOW[levels[byte]];
      sum[place + 1] += scale * HIGH[levels[byte]];
    }
  }

  dot(row: number, vector: Float32Array): number {
    const levels = this.#levels;
    let sum = 0;
    for (let place = 0, byte = (row * vector.length) / 2; place < vector.length; place += 2, byte++) {
      sum += vector[place] * LOW[levels[byte]] + vector[place + 1] * HIGH[levels[byte]];
    }
    return sum * this.#scales[row];
  }

  lengthOf(row: number): number {
    return (this.#scales[row] / LEVEL_STEP) * Math.sqrt(this.dimensions);
  }
}

/**
 * The "word-vectors" section, which `tools/vectors.py` makes: a vector for each English word, longer
 * for words that say more of a topic, and a "head" vector for each level-2 category, by path.
 */
export class WordVectors extends PackedVectors {
  readonly words: Strings;
  readonly #heads: Map<string, Float32Array>;

  constructor(section: Section) {
    super(section);
    this.words = new Strings(section, "words");
    const [classes, head] = [new Strings(section, "classes"), section.array("head", "f32")];
    const headAt = (row: number): Float32Array =>
      head.subarray(row * this.dimensions, (row + 1) * this.dimensions);
    this.#heads = new Map(Array.from({ length: classes.size }, (_, row) => [classes.at(row), headAt(row)]));
  }

  /** Its product with a text's vector is the logit that the text belongs below this level-2 category. */
  headOf(path: string): Float32Array | undefined {
    return this.#heads.get(path);
  }

  /** The unit vector of a text with these words, or zeros if none is known. */
  embed(words: Iterable<readonly [word: string, weight: number]>): Float32Array {
    const sum = new Float32Array(this.dimensions);
    for (const [word, weight] of words) {
      const row = this.words.find(word);
      if (row !== undefined) this.addTo(sum, row, weight);
    }
    return normalise(sum);
  }
}

/** The "category-vectors" section: unit vectors for the larger English categories. */
export class CategoryVectors extends PackedVectors {
  /** Each row's category. They are sorted, so a branch's rows lie together. */
  readonly categories: Uint32Array;

  constructor(section: Section) {
    super(section);
    this.categories = section.array("categories", "u32");
  }

  /** The first row of this category or a later one. */
  rowFrom(category: number): number {
    return firstNotBefore(0, this.categories.length, (row) => this.categories[row] < category);
  }

  rowOf(category: number): number | undefined {
    const row = this.rowFrom(category);
    return this.categories[row] === category ? row : undefined;
  }
}

/** `categories` is sorted, and `vectors` holds a unit vector for each. */
export function packCategoryVectors(categories: number[], vectors: Float32Array[]): Arrays {
  const dimensions = vectors[0]?.length ?? 0;
  const scale = LEVEL_STEP / Math.sqrt(dimensions);
  const levelOf = (value: number): number => Math.max(0, Math.min(15, Math.floor(value / scale) + 8));
  const levels = new Uint8Array((vectors.length * dimensions) / 2);
  let byte = 0;
  for (const vector of vectors) {
    for (let place = 0; place < dimensions; place += 2) {
      levels[byte++] = levelOf(vector[place]) | (levelOf(vector[place + 1]) << 4);
    }
  }
  return {
    categories: Uint32Array.from(categories),
    levels,
    scales: new Float32Array(vectors.length).fill(scale),
  };
}

/** Of vectors whose length is a multiple of four: four sums side by side run twice as fast as one. */
export function dot(a: Float32Array, b: Float32Array): number {
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  for (let place = 0, end = a.length; place < end; place += 4) {
    first += a[place] * b[place];
    second += a[place + 1] * b[place + 1];
    third += a[place + 2] * b[place + 2];
    fourth += a[place + 3] * b[place + 3];
  }
  return first + second + third + fourth;
}

/** Scales a vector to length 1 in place. Zeros stay zeros. */
export function normalise(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let place = 0; place < vector.length; place++) vector[place] /= length;
  return vector;
}
