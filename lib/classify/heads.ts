import type { WordVectors } from "../index/vectors.ts";

/** The linear model that the word vectors were trained with: it names a text's level-2 category from its vector. */
export class Heads {
  /** The categories that have a head. */
  readonly categories: number[] = [];
  readonly #places = new Map<number, number>();
  /** Engines multiply doubles, so stored floats would each be converted for every text. */
  readonly #heads: Float64Array[] = [];

  constructor(vectors: WordVectors | undefined, paths: [category: number, path: string][]) {
    for (const [category, path] of paths) {
      const head = vectors?.headOf(path);
      if (!head) continue;
      this.#places.set(category, this.categories.push(category) - 1);
      this.#heads.push(new Float64Array(head));
    }
  }

  /** In `categories`. */
  placeOf(category: number): number | undefined {
    return this.#places.get(category);
  }

  /** For each of `categories`, the logit that a text with this vector belongs in or below it. */
  logitsOf(vector: Float32Array): number[] {
    const text = new Float64Array(vector);
    return this.#heads.map((head) => {
      let even = 0;
      let odd = 0;
      for (let place = 0; place < text.length; place += 4) {
        even += head[place] * text[place] + head[place + 2] * text[place + 2];
        odd += head[place + 1] * text[place + 1] + head[place + 3] * text[place + 3];
      }
      return even + odd;
    });
  }
}
