import { openDirectory } from "../core/index/directory.ts";
import { FORMAT_VERSION, type Manifest } from "../core/index/manifest.ts";
import { fitToModel, type IndexFiles } from "../core/index/open-index.ts";
import { packTree } from "../core/index/tree-section.ts";
import { type Arrays, packSection } from "../core/packed/section.ts";
import { withSection } from "../core/packed/section-files.ts";
import { DEFAULT_WEIGHTING, type Weighting } from "../core/pageparse/weighting.ts";
import { TOKENISER } from "../core/text/terms.ts";
import { VARIANTS_SECTION } from "../core/theseus/variants.ts";
import { ODP_RULES } from "../odp/rules.ts";
import { DEFAULT_BUDGET, DEFAULT_SUPPORT } from "./defaults.ts";
import { buildKeywords } from "./keyword-sets.ts";
import type { Platform } from "./platform.ts";
import { type ReadOptions, readSources, type SourcesRead } from "./read-sources.ts";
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
  return fitToModel(await buildDirectoryOn(platform, sources, options), model, ODP_RULES);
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
  const { sections, ...figures } = await readSources(sources, pool, options)
    .finally(() => pool.stop())
    .then((read) => withKeywords(read, weighting, options));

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

function withKeywords(
  read: SourcesRead,
  weighting: Weighting,
  options: BuildOptions,
): Pick<Manifest, "support" | "categories" | "listings"> & { sections: Record<string, Arrays> } {
  const { keywords, support } = buildKeywords(
    pagesOf(read, weighting),
    read.vocabulary.lexicon(),
    { support: options.support ?? DEFAULT_SUPPORT, budget: options.budget ?? DEFAULT_BUDGET },
    (share) => options.onProgress?.("choosing keywords", share),
  );
  return {
    support,
    categories: read.tree.size - 1,
    listings: read.listings.length,
    sections: { tree: packTree(read.tree), keywords, ...read.sections },
  };
}
