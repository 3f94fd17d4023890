import { CategoryVectors, packCategoryVectors } from "../index/category-vectors.ts";
import { packSection, Section } from "../packed/section.ts";
import { normalise } from "../packed/vectors.ts";
import type { Tree } from "../tree/tree.ts";

/** A click waits for their names to be translated. A smaller category is judged by its own name when the walk gets there. */
export const MOST_IN_A_LANGUAGE = 500;
/** Beside 1 for a category's own name: what the names below it count for, and those above it. */
const BELOW_WEIGHT = 1;
const ABOVE_WEIGHT = 0.5;

/**
 * Vectors for the largest categories of a language's branch, from the names in, below and above each.
 * They take milliseconds, so they are made on first use, and every index has them.
 */
export function makeLanguageVectors(
  tree: Tree,
  branch: number,
  directionOfName: (category: number) => Float32Array,
): CategoryVectors {
  const categories = largestBelow(tree, branch);
  const rows = new Map(categories.map((category, row) => [category, row]));
  const vectors = categories.map((category) => new Float32Array(directionOfName(category).length));
  const parentOf = (row: number): Float32Array | undefined =>
    vectors[rows.get(tree.parents[categories[row]]) ?? -1];
  // Children come after their parents. On the way up, a vector holds the sum of its children's until its own turn.
  for (let row = categories.length - 1; row >= 0; row--) {
    const own = mixed(vectors[row], BELOW_WEIGHT, directionOfName(categories[row]), 1);
    const parent = parentOf(row);
    if (parent) addTo(parent, own, Math.sqrt(tree.sites[categories[row]]));
  }
  vectors.forEach((vector, row) => {
    const parent = parentOf(row);
    if (parent) mixed(vector, 1, parent, ABOVE_WEIGHT);
  });
  return new CategoryVectors(
    new Section("language-vectors", packSection(packCategoryVectors(categories, vectors))),
  );
}

/** In tree order. A parent is never smaller than its child, so it is among them too. */
function largestBelow({ sites, ends }: Tree, branch: number): number[] {
  const least = Math.max(
    0,
    sites
      .slice(branch + 1, ends[branch])
      .sort()
      .at(-MOST_IN_A_LANGUAGE) ?? 0,
  );
  const categories: number[] = [];
  for (let category = branch + 1; category < ends[branch]; ) {
    if (sites[category] > least) categories.push(category++);
    else category = ends[category];
  }
  return categories;
}

/** Turns `vector` into the direction of its own and another's, so weighted. */
function mixed(vector: Float32Array, weight: number, other: Float32Array, otherWeight: number): Float32Array {
  return normalise(addTo(normalise(vector), other, otherWeight / weight));
}

function addTo(sum: Float32Array, vector: Float32Array, factor: number): Float32Array {
  for (let place = 0; place < sum.length; place++) sum[place] += factor * vector[place];
  return sum;
}
