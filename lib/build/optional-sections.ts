import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { sectionFile } from "../index/manifest.ts";
import type { Index } from "../index/open-index.ts";
import { packSection, Section } from "../index/section.ts";
import { WordVectors } from "../index/vectors.ts";
import { SHIPPED_INDEX } from "../sources/index-folder.ts";
import { VARIANTS_SECTION } from "../theseus/variants.ts";
import { buildCategoryVectors } from "./category-vectors.ts";
import { buildVariants } from "./variants.ts";

/**
 * The sections that are derived from an index's tree and keywords. The word vectors take a model to
 * make, so each index gets a copy of the shipped ones, and stays whole when a release changes them.
 */
export async function optionalSections(index: Index): Promise<Record<string, Uint8Array>> {
  const bytes = await readFile(join(SHIPPED_INDEX, sectionFile("word-vectors")));
  const words = new WordVectors(new Section("word-vectors", bytes));
  return {
    "word-vectors": bytes,
    "category-vectors": packSection(buildCategoryVectors(index, words)),
    [VARIANTS_SECTION]: await buildVariants(index),
  };
}
