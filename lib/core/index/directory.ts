import { type SectionFiles, type SectionLoader, sectionLoader } from "../packed/section-files.ts";
import type { Tree } from "../tree/tree.ts";
import { Examples } from "./examples.ts";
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

/** Reads the sections that the first suggestion needs, and leaves the others until they are asked for. */
export async function openDirectory(files: IndexFiles): Promise<Directory> {
  const { required, optional } = sectionLoader(files, "index");
  const [{ tree, names }, keywords] = await Promise.all([
    required("tree").then(readTree),
    required("keywords").then((section) => new Keywords(section)),
  ]);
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
