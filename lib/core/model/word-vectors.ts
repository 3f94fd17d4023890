import type { Section } from "../packed/section.ts";
import { Strings } from "../packed/strings.ts";
import { normalise, PackedVectors } from "../packed/vectors.ts";

export const WORD_VECTORS = "word-vectors";

/** A vector for each English word, longer for words that say more of a topic. `training/vectors.py` makes them. */
export class WordVectors extends PackedVectors {
  readonly #words: Strings;

  constructor(section: Section) {
    super(section);
    this.#words = new Strings(section, "words");
  }

  rowOf(word: string): number | undefined {
    return this.#words.find(word);
  }

  /** The direction of these words' weighted sum, as a unit vector, or zeros if none is known. */
  directionOf(words: Iterable<readonly [word: string, weight: number]>): Float32Array {
    const sum = new Float32Array(this.dimensions);
    for (const [word, weight] of words) {
      const row = this.rowOf(word);
      if (row !== undefined) this.addTo(sum, row, weight);
    }
    return normalise(sum);
  }
}
