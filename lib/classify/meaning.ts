import { normalise, type WordVectors } from "../index/vectors.ts";

/** A word's count enters a text's vector with this power, so that repetition says less and less. */
const COUNT_POWER = 0.8;
const MOST_SENSES = 40;

/** A word of the page that has a vector. */
export interface Sense {
  word: string;
  row: number;
  weight: number;
}

/** A text's unit vector and the words that add most to it, or nothing if no word has a vector. */
export function meaningOf(
  vectors: WordVectors,
  counts: readonly [word: string, count: number][],
): { vector: Float32Array; senses: Sense[] } | undefined {
  const sum = new Float32Array(vectors.dimensions);
  const senses: Sense[] = [];
  for (const [word, count] of counts) {
    const row = vectors.words.find(word);
    if (row === undefined) continue;
    const weight = count ** COUNT_POWER;
    vectors.addTo(sum, row, weight);
    senses.push({ word, row, weight });
  }
  if (senses.length === 0) return undefined;
  senses.sort((a, b) => b.weight * vectors.lengthOf(b.row) - a.weight * vectors.lengthOf(a.row));
  return { vector: normalise(sum), senses: senses.slice(0, MOST_SENSES) };
}
