import type { Tree } from "../taxonomy/tree.ts";
import { Examples } from "./examples.ts";
import { Keywords } from "./keywords.ts";
import { Listings } from "./listings.ts";
import type { Manifest } from "./manifest.ts";
import { IndexError, Section } from "./section.ts";
import { type Names, readTree } from "./tree-section.ts";
import { CategoryVectors, WordVectors } from "./vectors.ts";

/** The newest layout of a section that this code reads and writes. */
export const SECTION_VERSION = 1;

/** Where an index's bytes lie: a folder, the extension's package, IndexedDB or memory. */
export interface IndexFiles {
  manifest: Manifest;
  /** The bytes of a section that the manifest names. */
  read(section: string): Promise<Uint8Array>;
}

export interface Index {
  manifest: Manifest;
  tree: Tree;
  names: Names;
  keywords: Keywords;
  /** An index without them classifies by keywords alone. */
  vectors?: { words: WordVectors; categories: CategoryVectors };
  /** Read on first use, like the two below. */
  listings(): Promise<Listings>;
  examples(): Promise<Examples>;
  /** A section that an index may lack. */
  optional(name: string): Promise<Section | undefined>;
}

/** Reads the sections that the first suggestion needs, and leaves the others until they are asked for. */
export async function openIndex({ manifest, read }: IndexFiles): Promise<Index> {
  const loading = new Map<string, Promise<Section>>();

  function required(name: string): Promise<Section> {
    const section = loading.get(name) ?? load(name);
    loading.set(name, section);
    section.catch(() => loading.delete(name));
    return section;
  }

  async function load(name: string): Promise<Section> {
    if (!Object.hasOwn(manifest.sections, name)) throw new IndexError(`The index has no "${name}" section.`);
    if (manifest.sections[name].version > SECTION_VERSION) {
      throw new IndexError(`The index's "${name}" section is newer than this Clew. Update Clew.`);
    }
    return new Section(name, await read(name));
  }

  const optional = async (name: string): Promise<Section | undefined> =>
    manifest.sections[name]?.version <= SECTION_VERSION ? required(name) : undefined;

  const [{ tree, names }, keywords, words, categories] = await Promise.all([
    required("tree").then(readTree),
    required("keywords").then((section) => new Keywords(section)),
    optional("word-vectors"),
    optional("category-vectors"),
  ]);
  let examples: Examples | undefined;
  return {
    manifest,
    tree,
    names,
    keywords,
    vectors: words &&
      categories && { words: new WordVectors(words), categories: new CategoryVectors(categories) },
    listings: async () => new Listings(await required("listings")),
    examples: async () => (examples ??= new Examples(await required("examples"), tree)),
    optional,
  };
}
