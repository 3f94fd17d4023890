import type { Index } from "../index/open-index.ts";
import type { Gloss, WordTable } from "../model/word-table.ts";
import { dot, normalise } from "../packed/vectors.ts";
import { contentWordsOf, termOf } from "../text/terms.ts";

export interface Name {
  terms: string[];
  /** Rows of the word vectors, what each counts for, and the length of their sum. */
  rows: number[];
  weights: number[];
  length: number;
}

/** Categories' names as terms and as vectors, each worked out once. Those in another language need its table. */
export class CategoryNames {
  readonly #index: Index;
  readonly #language: string;
  readonly #table?: WordTable;
  readonly #names = new Map<number, Name>();
  readonly #directions = new Map<Name, Float32Array>();
  /** Room to sum a name's vector in. */
  readonly #sum: Float32Array;

  constructor(index: Index, language = "en", table?: WordTable) {
    this.#index = index;
    this.#language = language;
    this.#table = table;
    this.#sum = new Float32Array(index.model.wordVectors.dimensions);
  }

  of(category: number): Name {
    const { tree, names, model } = this.#index;
    let name = this.#names.get(names.ids[category]);
    if (name) return name;
    const words = contentWordsOf(tree.nameOf(category), this.#language);
    name = { terms: words.map(termOf), rows: [], weights: [], length: 1 };
    for (const word of words) {
      for (const [english, weight] of this.#table?.glossesOf(word) ?? ([[word, 1]] satisfies Gloss[])) {
        const row = model.wordVectors.rowOf(english);
        if (row === undefined) continue;
        name.rows.push(row);
        name.weights.push(weight);
      }
    }
    const sum = this.#sumOf(name);
    name.length = Math.sqrt(dot(sum, sum)) || 1;
    this.#names.set(names.ids[category], name);
    return name;
  }

  /** A unit vector, or zeros if no word of the name is known. */
  directionOf(category: number): Float32Array {
    const name = this.of(category);
    const direction = this.#directions.get(name) ?? normalise(this.#sumOf(name).slice());
    this.#directions.set(name, direction);
    return direction;
  }

  #sumOf({ rows, weights }: Name): Float32Array {
    const sum = this.#sum.fill(0);
    for (let place = 0; place < rows.length; place++)
      this.#index.model.wordVectors.addTo(sum, rows[place], weights[place]);
    return sum;
  }
}
