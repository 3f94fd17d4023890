import { COORDINATES, packCoordinates } from "../core/index/coordinates.ts";
import { INFERRED_SECTION, packInferred } from "../core/index/inferred.ts";
import type { Arrays } from "../core/packed/section.ts";
import { ROOT, Tree, treeOfPaths } from "../core/tree/tree.ts";
import { cutUrls, nameTermsOf } from "./category-words.ts";
import { buildExamples } from "./example-sites.ts";
import { FirstPass } from "./first-pass.ts";
import type { ListingRows } from "./listing-table.ts";
import { type Selection, unknownBranches } from "./selection.ts";
import type { PageSource, Source } from "./source.ts";
import type { TermLists } from "./term-lists.ts";
import type { TextTable } from "./text-table.ts";
import type { Vocabulary } from "./vocabulary.ts";
import type { WorkerPool } from "./worker-pool.ts";

/** The most that the tree records for one category. */
const MOST_LISTINGS = 0xffff;

export type BuildStage = "reading" | "cutting URLs" | "choosing keywords" | "finishing";

export interface ReadOptions extends Selection {
  /** `share` runs from 0 to 1 in each stage. While reading there is none, as only the sources know it. */
  onProgress?: (stage: BuildStage, share?: number) => void;
  onWarning?: (message: string) => void;
}

/** What choosing the keywords needs. All else that was read is packed, so that its memory is free by then. */
export interface SourcesRead {
  tree: Tree;
  vocabulary: Vocabulary;
  texts: TextTable;
  /** The tree's id for each category number of `texts`. */
  treeIds: Uint32Array;
  names: TermLists;
  /** The category of each listing. */
  listings: Uint32Array;
  urlTermsOf(listing: number): number[];
  sections: Record<string, Arrays>;
}

export async function readSources(
  sources: (Source | PageSource)[],
  pool: WorkerPool,
  options: ReadOptions,
): Promise<SourcesRead> {
  const { listings, sections, ...read } = await firstPass(sources, pool, options).then(inTree);
  const { tree, vocabulary } = read;
  // Another thread sorts the listings while this one goes through the names.
  const packedListings = pool.run("packListings", listings.hashes, listings.categories, tree.size);
  const examples = buildExamples(listings, tree.listings);
  const names = nameTermsOf(tree, vocabulary);
  const urlTermsOf = await cutUrls(listings.keys, vocabulary, pool, (share) =>
    options.onProgress?.("cutting URLs", share),
  );
  return {
    ...read,
    names,
    listings: listings.categories,
    urlTermsOf,
    sections: { listings: await packedListings, examples, ...sections },
  };
}

/** Puts what the first pass found under a tree's ids. Nothing that it returns holds a path. */
function inTree(
  pass: FirstPass,
): Omit<SourcesRead, "names" | "listings" | "urlTermsOf"> & { listings: ListingRows } {
  const { tree: bare, treeIds } = treeOf(pass.selectedPaths());
  const listings = pass.listings.distinctRows(treeIds, bare.size);
  const counts = new Uint16Array(bare.size);
  listings.categories.forEach((category, row) => {
    if (listings.keys.at(row) && counts[category] < MOST_LISTINGS) counts[category]++;
  });
  const tree = new Tree({ depths: bare.depths, nameOf: bare.nameOf, listings: counts });

  const places = new Map([...pass.coordinates].map(([number, place]) => [treeIds[number], place]));
  const inferred = packInferred(
    tree,
    treeIds.filter((_, number) => pass.confirmations.at(number) > 0),
  );
  const sections = {
    ...(places.size > 0 && { [COORDINATES]: packCoordinates(places) }),
    ...(inferred && { [INFERRED_SECTION]: inferred }),
  };
  return { tree, vocabulary: pass.vocabulary, texts: pass.texts, treeIds, listings, sections };
}

function treeOf(paths: string[]): { tree: Tree; treeIds: Uint32Array } {
  const counts = new Map<string, number>();
  for (const path of paths) counts.set(path, 0);
  const { tree, ids } = treeOfPaths(counts);
  return { tree, treeIds: new Uint32Array(paths.length).map((_, number) => ids.get(paths[number]) ?? ROOT) };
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

  for (const branch of unknownBranches(options, pass.givenPaths)) {
    options.onWarning?.(`No source has the branch ${branch}.`);
  }
  if (!pass.hasCategories) throw new Error("No category is left to build an index from.");

  if (pageSources.length > 0) {
    const texts = pass.texts.length;
    const categoriesOf = pass.listings.lookUp(pass.givenPaths);
    for (const source of pageSources) await pass.read(source.rowsFor(categoriesOf), pool, onBatch);
    if (pass.texts.length === texts) options.onWarning?.("The WARC files have no page of a listed site.");
  }
  return pass;
}
