import { type Arrays, IndexError, type Section } from "./section.ts";

/**
 * Vectors are stored at four bits a number, two numbers a byte, the first in the low half.
 * Level `n` stands for `n - 7.5` times the vector's own scale.
 */
const LOW = Float32Array.from({ length: 256 }, (_, byte) => (byte & 15) - 7.5);
const HIGH = Float32Array.from({ length: 256 }, (_, byte) => (byte >> 4) - 7.5);
/** Sixteen levels this far apart, in standard deviations, lose least of a normal distribution. */
const LEVEL_STEP = 0.335;

/** One vector, made ready for thousands of products with stored ones: what each byte adds is worked out once. */
export class Probe {
  /** For each pair of numbers, a sum for each of the 256 bytes. */
  readonly sums: Float32Array;

  constructor(dimensions: number) {
    this.sums = new Float32Array(dimensions * 128);
  }

  set(vector: Float32Array): this {
    const { sums } = this;
    for (let place = 0, at = 0; place < vector.length; place += 2) {
      const low = vector[place];
      const high = vector[place + 1];
      for (let level = -7.5; level < 8; level++) {
        for (let sum = high * level - 7.5 * low, end = at + 16; at < end; at++, sum += low) sums[at] = sum;
      }
    }
    return this;
  }
}

export class PackedVectors {
  readonly dimensions: number;
  readonly #levels: Uint8Array;
  /** The same bytes, four at a time. */
  readonly #quads: Int32Array;
  readonly #scales: Float32Array;

  constructor(section: Section) {
    const levels = section.array("levels", "u8");
    this.#levels = levels;
    this.#quads = new Int32Array(levels.buffer, levels.byteOffset, levels.length >>> 2);
    this.#scales = section.array("scales", "f32");
    this.dimensions = (2 * levels.length) / this.#scales.length || 0;
    if (this.dimensions % 8 !== 0)
      throw new IndexError("The stored vectors are damaged: their length is no multiple of 8.");
  }

  /** Adds `factor` × a stored vector to `sum`. */
  addTo(sum: Float32Array, row: number, factor: number): Float32Array {
    const levels = this.#levels;
    const scale = factor * this.#scales[row];
    for (let place = 0, byte = row * (sum.length >>> 1); place < sum.length; place += 2, byte++) {
      sum[place] += scale * LOW[levels[byte]];
      sum[place + 1] += scale * HIGH[levels[byte]];
    }
    return sum;
  }

  dot(row: number, { sums }: Probe): number {
    const quads = this.#quads;
    const count = this.dimensions >>> 3;
    let sum = 0;
    for (let place = row * count, end = place + count, at = 0; place < end; place++, at += 1024) {
      const quad = quads[place];
      const first = sums[at | (quad & 255)] + sums[at | 256 | ((quad >>> 8) & 255)];
      sum += first + (sums[at | 512 | ((quad >>> 16) & 255)] + sums[at | 768 | (quad >>> 24)]);
    }
    return sum * this.#scales[row];
  }

  lengthOf(row: number): number {
    return (this.#scales[row] / LEVEL_STEP) * Math.sqrt(this.dimensions);
  }
}

export function packUnitVectors(vectors: Float32Array[]): Arrays {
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
  return { levels, scales: new Float32Array(vectors.length).fill(scale) };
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
