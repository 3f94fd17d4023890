import type { Section } from "../packed/section.ts";
import { Strings } from "../packed/strings.ts";

/** For each level-2 path, the vector whose product with a text's is the logit that the text belongs in or below it. */
export type LevelTwoWeights = ReadonlyMap<string, Float32Array>;

/** They lie in the word vectors' section, since the two are trained as one. */
export function readLevelTwoWeights(section: Section): LevelTwoWeights {
  const [paths, weights] = [new Strings(section, "classes"), section.array("head", "f32")];
  const size = weights.length / paths.size;
  return new Map(
    Array.from({ length: paths.size }, (_, row) => [
      paths.at(row),
      weights.subarray(row * size, (row + 1) * size),
    ]),
  );
}

/** A linear model that names a text's level-2 category from its vector, among the categories of one index. */
export class LevelTwoClassifier {
  /** Those of the given categories that the model was trained on. */
  readonly categories: number[] = [];
  readonly #places = new Map<number, number>();
  /** Engines multiply doubles, so stored floats would each be converted for every text. */
  readonly #rows: Float64Array[] = [];

  constructor(weights: LevelTwoWeights, paths: [category: number, path: string][]) {
    for (const [category, path] of paths) {
      const row = weights.get(path);
      if (!row) continue;
      this.#places.set(category, this.categories.push(category) - 1);
      this.#rows.push(new Float64Array(row));
    }
  }

  /** In `categories`. */
  placeOf(category: number): number | undefined {
    return this.#places.get(category);
  }

  /** For each of `categories`, the logit that a text with this vector belongs in or below it. */
  logitsOf(vector: Float32Array): number[] {
    const text = new Float64Array(vector);
    return this.#rows.map((row) => {
      let even = 0;
      let odd = 0;
      for (let place = 0; place < text.length; place += 4) {
        even += row[place] * text[place] + row[place + 2] * text[place + 2];
        odd += row[place + 1] * text[place + 1] + row[place + 3] * text[place + 3];
      }
      return even + odd;
    });
  }
}
