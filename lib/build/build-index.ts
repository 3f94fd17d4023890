import { COORDINATES, packCoordinates } from "../core/index/coordinates.ts";
import { openDirectory } from "../core/index/directory.ts";
import { INFERRED_SECTION, packInferred } from "../core/index/inferred.ts";
import { FORMAT_VERSION, type Manifest } from "../core/index/manifest.ts";
import { fitToModel, type IndexFiles } from "../core/index/open-index.ts";
import { packTree } from "../core/index/tree-section.ts";
import { type Arrays, packSection } from "../core/packed/section.ts";
import { withSection } from "../core/packed/section-files.ts";
import { DEFAULT_WEIGHTING, type Weighting } from "../core/pageparse/weighting.ts";
import { TOKENISER } from "../core/text/terms.ts";
import { VARIANTS_SECTION } from "../core/theseus/variants.ts";
import { DEFAULT_BUDGET, DEFAULT_SUPPORT } from "./defaults.ts";
import { buildExamples } from "./example-sites.ts";
import { buildKeywords } from "./keyword-sets.ts";
import type { Platform } from "./platform.ts";
import { type ReadOptions, readSources } from "./read-sources.ts";
import { latestDate, type PageSource, type Source } from "./source.ts";
import { pagesOf } from "./support-input.ts";
import { buildVariants } from "./variants.ts";
import { WordNet } from "./wordnet.ts";
import { WorkerPool } from "./worker-pool.ts";

export interface BuildOptions extends ReadOptions {
  /** URL keys of sites that give no keyword or example, though they stay "listed in". */
  excluded?: Iterable<string>;
  /** The least support threshold τ. */
  support?: number;
  /** The most bytes that the keywords may take; τ rises until they fit. */
  budget?: number;
  weighting?: Weighting;
  /** When the directory looked like this. Without it, the latest date of a source. */
  date?: string;
  /** How many threads share the work. With 1, the default, none is started. */
  threads?: number;
}

/** Builds an index in memory. The same sources give the same bytes, with any number of threads. */
export async function buildIndexOn(
  platform: Platform,
  sources: (Source | PageSource)[],
  options: BuildOptions = {},
): Promise<IndexFiles> {
  const model = await platform.model();
  return fitToModel(await buildDirectoryOn(platform, sources, options), model);
}

/** The sections that no model has a part in. Training starts from these. */
export async function buildDirectoryOn(
  platform: Platform,
  sources: (Source | PageSource)[],
  options: BuildOptions,
): Promise<IndexFiles> {
  const { weighting = DEFAULT_WEIGHTING } = options;
  const dumps = sources.filter((source) => "rows" in source);
  const excluded = new Set([options, ...dumps].flatMap((each) => [...(each.excluded ?? [])]));
  const pool = new WorkerPool(options.threads ?? 1, { weighting, excluded }, platform.startWorker);
  const { sections, ...figures } = await requiredSections(sources, pool, weighting, options).finally(() =>
    pool.stop(),
  );

  const manifest: Manifest = {
    format: FORMAT_VERSION,
    date: options.date ?? latestDate(dumps),
    tokeniser: TOKENISER,
    weighting,
    ...figures,
    sections: {},
  };
  let files: IndexFiles = {
    manifest,
    read: (name) => Promise.reject(new Error(`No "${name}" section was built.`)),
  };
  options.onProgress?.("finishing", 0);
  for (const [name, arrays] of Object.entries(sections))
    files = await withSection(files, name, packSection(arrays));
  const variants = buildVariants(await openDirectory(files), await WordNet.open(platform.readWordNet));
  return withSection(files, VARIANTS_SECTION, variants);
}

async function requiredSections(
  sources: (Source | PageSource)[],
  pool: WorkerPool,
  weighting: Weighting,
  options: BuildOptions,
): Promise<Pick<Manifest, "support" | "categories" | "listings"> & { sections: Record<string, Arrays> }> {
  const read = await readSources(sources, pool, options);
  const { tree, listings, pass } = read;
  // Another thread sorts the listings while this one runs the Support algorithm.
  const packedListings = pool.run("packListings", listings.hashes, listings.categories, tree.size);
  const { keywords, support } = buildKeywords(
    pagesOf(read, weighting),
    pass.vocabulary.entries(),
    { support: options.support ?? DEFAULT_SUPPORT, budget: options.budget ?? DEFAULT_BUDGET },
    (share) => options.onProgress?.("choosing keywords", share),
  );
  const places = new Map([...pass.coordinates].map(([number, place]) => [read.treeIds[number], place]));
  const examples = buildExamples(listings.keys, listings.categories, tree.listings);
  const confirmed = [...pass.categories.values()].flatMap((each) => (each?.isConfirmed ? each.number : []));
  const inferred = packInferred(
    tree,
    confirmed.map((number) => read.treeIds[number]),
  );
  return {
    support,
    categories: tree.size - 1,
    listings: listings.keys.length,
    sections: {
      tree: packTree(tree),
      keywords,
      listings: await packedListings,
      examples,
      ...(places.size > 0 && { [COORDINATES]: packCoordinates(places) }),
      ...(inferred && { [INFERRED_SECTION]: inferred }),
    },
  };
}
