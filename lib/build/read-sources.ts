import { Tree, treeOfPaths } from "../core/tree/tree.ts";
import { cutUrls, nameTermsOf } from "./category-words.ts";
import { FirstPass } from "./first-pass.ts";
import type { ListingRows } from "./listing-table.ts";
import { type Selection, unknownBranches } from "./selection.ts";
import type { PageSource, Source } from "./source.ts";
import type { TermLists } from "./term-lists.ts";
import type { WorkerPool } from "./worker-pool.ts";

/** The most that the tree records for one category. */
const MOST_LISTINGS = 0xffff;

export type BuildStage = "reading" | "cutting URLs" | "choosing keywords" | "finishing";

export interface ReadOptions extends Selection {
  /** `share` runs from 0 to 1 in each stage. While reading there is none, as only the sources know it. */
  onProgress?: (stage: BuildStage, share?: number) => void;
  onWarning?: (message: string) => void;
}

/** All that is known of the categories once the sources are read. */
export interface SourcesRead {
  pass: FirstPass;
  tree: Tree;
  /** The tree's id for each category number of the first pass. */
  treeIds: Uint32Array;
  names: TermLists;
  listings: ListingRows;
  urlTermsOf(listing: number): number[];
}

export async function readSources(
  sources: (Source | PageSource)[],
  pool: WorkerPool,
  options: ReadOptions,
): Promise<SourcesRead> {
  const pass = await firstPass(sources, pool, options);
  const { tree: bare, ids } = treeOfPaths(new Map(pass.paths.map((path) => [path, 0])));
  const treeIds = Uint32Array.from(pass.paths, (path) => ids.get(path) ?? 0);
  const listings = pass.listings.distinctRows(treeIds, bare.size);
  const counts = new Uint16Array(bare.size);
  listings.categories.forEach((category, row) => {
    if (listings.keys[row] && counts[category] < MOST_LISTINGS) counts[category]++;
  });
  const tree = new Tree({ depths: bare.depths, nameOf: bare.nameOf, listings: counts });

  const names = nameTermsOf(tree, pass.vocabulary);
  const urlTermsOf = await cutUrls(listings.keys, pass.vocabulary, pool, (share) =>
    options.onProgress?.("cutting URLs", share),
  );
  return { pass, tree, treeIds, names, listings, urlTermsOf };
}

async function firstPass(
  sources: (Source | PageSource)[],
  pool: WorkerPool,
  options: ReadOptions,
): Promise<FirstPass> {
  const pass = new FirstPass(options);
  const onBatch = (): void => options.onProgress?.("reading");
  const pageSources = sources.filter((source) => "rowsFor" in source);
  if (pageSources.length > 0 && pageSources.length === sources.length) {
    throw new Error("WARC files name no categories. Add the dump that lists their pages.");
  }
  for (const source of sources) if ("rows" in source) await pass.read(source.rows(), pool, onBatch);

  for (const branch of unknownBranches(options, pass.categories.keys())) {
    options.onWarning?.(`No source has the branch ${branch}.`);
  }
  if (pass.paths.length === 0) throw new Error("No category is left to build an index from.");

  if (pageSources.length > 0) {
    const texts = pass.texts.ends.length;
    const categoriesOf = pass.listings.lookUp(
      [...pass.categories].flatMap(([path, kept]) => (kept ? path : [])),
    );
    for (const source of pageSources) await pass.read(source.rowsFor(categoriesOf), pool, onBatch);
    if (pass.texts.ends.length === texts)
      options.onWarning?.("The WARC files have no page of a listed site.");
  }
  return pass;
}
