import type { Section } from "../packed/section.ts";
import { type SectionFiles, type SectionLoader, sectionLoader } from "../packed/section-files.ts";
import type { Tree } from "../tree/tree.ts";
import { Examples } from "./examples.ts";
import type { KeywordParts } from "./keyword-parts.ts";
import { Keywords } from "./keywords.ts";
import { Listings } from "./listings.ts";
import type { Manifest } from "./manifest.ts";
import { type Names, readTree } from "./tree-section.ts";

export type IndexFiles = SectionFiles<Manifest>;

/** What an index says of its directory. No model has a part in it. */
export interface Directory {
  manifest: Manifest;
  tree: Tree;
  names: Names;
  keywords: Keywords;
  /** Read on first use, like the two below. */
  listings(): Promise<Listings>;
  examples(): Promise<Examples>;
  /** A section that an index may lack. */
  optional: SectionLoader["optional"];
}

/** The keywords in parts, if a store has them so. */
export type PartsReader = () => Promise<KeywordParts | undefined>;

/**
 * Reads the sections that the first suggestion needs, and leaves the others until they are asked for.
 * With `readParts`, that goes for postings too: see `Keywords.load`.
 */
export async function openDirectory(files: IndexFiles, readParts?: PartsReader): Promise<Directory> {
  const { required, optional } = sectionLoader(files, "index");
  async function openKeywords(): Promise<Keywords> {
    const whole = (): Promise<Section> => required("keywords");
    const parts = await readParts?.();
    return new Keywords(parts ? { parts, whole } : await whole());
  }
  const [{ tree, names }, keywords] = await Promise.all([required("tree").then(readTree), openKeywords()]);
  let examples: Examples | undefined;
  return {
    manifest: files.manifest,
    tree,
    names,
    keywords,
    listings: async () => new Listings(await required("listings")),
    examples: async () => (examples ??= new Examples(await required("examples"), tree)),
    optional,
  };
}
