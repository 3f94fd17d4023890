import type { WordVectors } from "../model/word-vectors.ts";
import type { Arrays } from "../packed/section.ts";
import { normalise } from "../packed/vectors.ts";
import { mapInBatches } from "../text/map-in-batches.ts";
import { contentWordsOf } from "../text/terms.ts";
import type { DirectoryRules } from "../tree/rules.ts";
import { sizeOf } from "../tree/size.ts";
import { packCategoryVectors } from "./category-vectors.ts";
import type { Directory } from "./directory.ts";

/** As many as fit in 15 MB beside the word vectors. A smaller category is judged by its name's vector. */
const MOST_CATEGORIES = 62_000;
/** A path's words count for this much beside 1 for the keywords, and less by `PARENT_SHARE` each level up. */
const PATH_WEIGHT = 0.6;
const PARENT_SHARE = 0.7;

/** Gives each of the larger English categories a vector, from its keyword set and its path. */
export async function makeCategoryVectors(
  { tree, keywords }: Directory,
  words: WordVectors,
  rules: DirectoryRules,
  pause?: () => Promise<void>,
): Promise<Arrays> {
  const languages = tree.find(rules.languageRoot);
  const places = tree.find(rules.placeRoot);
  // The outline of the world's towns would take every vector, and a town's says no more than its name.
  const sizes = tree.sites.map((sites, category) =>
    places !== undefined && tree.holds(places, category) ? sites : sizeOf(tree, category),
  );
  const chosen = Array.from({ length: tree.size - 1 }, (_, place) => place + 1)
    .filter((category) => languages === undefined || !tree.holds(languages, category))
    .sort((a, b) => sizes[b] - sizes[a] || a - b)
    .slice(0, MOST_CATEGORIES)
    .sort((a, b) => a - b);
  const vectors = new Array<Float32Array | undefined>(tree.size).fill(undefined);
  for (const category of chosen) vectors[category] = new Float32Array(words.dimensions);

  const addKeyword = (term: number): void => {
    const row = words.rowOf(keywords.wordOf(term));
    if (row === undefined) return;
    keywords.forEachCategory(term, (category, weight) => {
      const sum = vectors[category];
      if (sum) words.addTo(sum, row, weight ** 1.5);
    });
  };
  await mapInBatches([...Array(keywords.terms.size).keys()], addKeyword, pause);

  const withPath = (category: number): Float32Array => {
    const names = tree
      .lineageOf(category)
      .reverse()
      .map((each) => contentWordsOf(tree.nameOf(each)));
    const path = words.directionOf(
      names.flatMap((name, up) => name.map((word) => [word, PARENT_SHARE ** up] as const)),
    );
    const own = normalise(vectors[category] as Float32Array);
    return normalise(own.map((value, place) => value + PATH_WEIGHT * path[place]));
  };
  return packCategoryVectors(chosen, await mapInBatches(chosen, withPath, pause));
}
