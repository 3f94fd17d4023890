import { idOfModel, type Model, type ModelFiles, openModel } from "../model/model.ts";
import { WORD_VECTORS } from "../model/word-vectors.ts";
import { packSection } from "../packed/section.ts";
import { canRead, sectionLoader, withSection } from "../packed/section-files.ts";
import type { DirectoryRules } from "../tree/rules.ts";
import { CATEGORY_VECTORS, CategoryVectors } from "./category-vectors.ts";
import { type Directory, type IndexFiles, openDirectory, type PartsReader } from "./directory.ts";
import { makeCategoryVectors } from "./make-category-vectors.ts";
import { FORMAT_VERSION, type Manifest, modelOf } from "./manifest.ts";

export type { IndexFiles };

/** All that classifying needs: a directory and its rules, the model, and the category vectors that this model makes of it. */
export interface Index extends Directory {
  rules: DirectoryRules;
  model: Model;
  categoryVectors: CategoryVectors;
}

/** If another model made the index's category vectors, they are made anew in memory, which takes seconds. */
export async function openIndex(
  stored: IndexFiles,
  modelFiles: ModelFiles,
  rules: DirectoryRules,
  readParts?: PartsReader,
): Promise<Index> {
  const files = fitsModel(stored.manifest, modelFiles) ? stored : await fitToModel(stored, modelFiles, rules);
  const [directory, model, categoryVectors] = await Promise.all([
    openDirectory(files, readParts),
    openModel(modelFiles),
    sectionLoader(files, "index")
      .required(CATEGORY_VECTORS)
      .then((section) => new CategoryVectors(section)),
  ]);
  return { ...directory, rules, model, categoryVectors };
}

/** Whether an index has category vectors that this model made. */
export function fitsModel(manifest: Manifest, model: ModelFiles): boolean {
  return modelOf(manifest) === idOfModel(model.manifest) && canRead(manifest, CATEGORY_VECTORS);
}

/** The same index with category vectors that this model makes. `pause` is awaited between batches of the work. */
export async function fitToModel(
  files: IndexFiles,
  modelFiles: ModelFiles,
  rules: DirectoryRules,
  pause?: () => Promise<void>,
): Promise<IndexFiles> {
  const [directory, { id, wordVectors }] = await Promise.all([openDirectory(files), openModel(modelFiles)]);
  const bytes = packSection(await makeCategoryVectors(directory, wordVectors, rules, pause));
  // An index of format 1 has a copy of its model's word vectors, which nothing reads any more.
  const {
    sections: { [WORD_VECTORS]: _, ...sections },
    ...facts
  } = files.manifest;
  const manifest: Manifest = { ...facts, format: FORMAT_VERSION, model: id, sections };
  return withSection({ manifest, read: files.read }, CATEGORY_VECTORS, bytes);
}
