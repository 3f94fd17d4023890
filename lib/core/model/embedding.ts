import { normalise } from "../packed/vectors.ts";
import type { WordVectors } from "./word-vectors.ts";

/** A word's count enters a text's vector with this power, so that repetition says less and less. */
const COUNT_POWER = 0.8;
const MOST_LEADING_WORDS = 40;

/** A word of the page that has a vector. */
export interface EmbeddedWord {
  word: string;
  row: number;
  weight: number;
}

/** What a word with this count weighs in a text's vector. Training takes its weights from here too. */
export function weightOfCount(count: number): number {
  return count ** COUNT_POWER;
}

/** A text's unit vector and the words that add most to it, or nothing if no word has a vector. */
export function embed(
  vectors: WordVectors,
  counts: readonly [word: string, count: number][],
): { vector: Float32Array; leadingWords: EmbeddedWord[] } | undefined {
  const sum = new Float32Array(vectors.dimensions);
  const leadingWords: EmbeddedWord[] = [];
  for (const [word, count] of counts) {
    const row = vectors.rowOf(word);
    if (row === undefined) continue;
    const weight = weightOfCount(count);
    vectors.addTo(sum, row, weight);
    leadingWords.push({ word, row, weight });
  }
  if (leadingWords.length === 0) return undefined;
  leadingWords.sort((a, b) => b.weight * vectors.lengthOf(b.row) - a.weight * vectors.lengthOf(a.row));
  return { vector: normalise(sum), leadingWords: leadingWords.slice(0, MOST_LEADING_WORDS) };
}
