import type { Arrays, Section } from "../packed/section.ts";
import { PackedVectors, packUnitVectors } from "../packed/vectors.ts";

export const CATEGORY_VECTORS = "category-vectors";

/** `categories` is sorted, and `vectors` holds a unit vector for each. */
export function packCategoryVectors(categories: number[], vectors: Float32Array[]): Arrays {
  return { categories: Uint32Array.from(categories), ...packUnitVectors(vectors) };
}

/** The "category-vectors" section: unit vectors for the larger English categories. */
export class CategoryVectors extends PackedVectors {
  /** Each row's category. They are sorted, so a branch's rows lie together. */
  readonly categories: Uint32Array;
  /** For each category up to the last that has a row, what `rowFrom` gives. */
  readonly #rowsFrom: Uint32Array;

  constructor(section: Section) {
    super(section);
    const categories = section.array("categories", "u32");
    const rowsFrom = new Uint32Array((categories.at(-1) ?? -1) + 1);
    for (let row = 0, category = 0; category < rowsFrom.length; category++) {
      rowsFrom[category] = row;
      if (categories[row] === category) row++;
    }
    this.categories = categories;
    this.#rowsFrom = rowsFrom;
  }

  /** The first row of this category or a later one. */
  rowFrom(category: number): number {
    return category < this.#rowsFrom.length ? this.#rowsFrom[category] : this.categories.length;
  }

  rowOf(category: number): number | undefined {
    const row = this.rowFrom(category);
    return row < this.categories.length && this.categories[row] === category ? row : undefined;
  }
}
