import { packListings } from "../index/listings.ts";
import { FORMAT_VERSION, type Manifest, sha256 } from "../index/manifest.ts";
import { type IndexFiles, openIndex, SECTION_VERSION } from "../index/open-index.ts";
import { type Arrays, packSection } from "../index/section.ts";
import { packTree } from "../index/tree-section.ts";
import { DEFAULT_WEIGHTING, type Weighting } from "../pageparse/weighting.ts";
import type { Source } from "../sources/source.ts";
import { treeOfPaths } from "../taxonomy/tree.ts";
import { TOKENISER } from "../text/terms.ts";
import { buildExamples } from "./example-sites.ts";
import { FirstPass } from "./first-pass.ts";
import { buildKeywords } from "./keyword-sets.ts";
import { optionalSections } from "./optional-sections.ts";

/** The support threshold τ that keeps the corpus's keywords within their 19 MB. */
export const DEFAULT_SUPPORT = 0.1;

export interface BuildOptions {
  /** URL keys of sites that give no keyword or example, though they stay "listed in". */
  excluded?: Iterable<string>;
  support?: number;
  weighting?: Weighting;
}

/** Builds an index in memory. The same sources give the same bytes. */
export async function buildIndex(sources: Source[], options: BuildOptions = {}): Promise<IndexFiles> {
  const { support = DEFAULT_SUPPORT, weighting = DEFAULT_WEIGHTING } = options;
  const excluded = new Set([options, ...sources].flatMap((each) => [...(each.excluded ?? [])]));
  const pass = new FirstPass(weighting, excluded);
  for (const source of sources) for await (const row of source.rows()) pass.add(row);

  const { tree, ids } = treeOfPaths(
    new Map([...pass.categories].map(([path, { listings }]) => [path, listings])),
  );
  const treeIds = Uint32Array.from(pass.categories.keys(), (path) => ids.get(path) ?? 0);
  const listedIn = pass.listings.categories.values.map((number) => treeIds[number]);
  const sections: Record<string, Arrays> = {
    tree: packTree(tree),
    keywords: buildKeywords({ pass, tree, treeIds, weighting, threshold: support }),
    listings: packListings(pass.listings.hashes.values, listedIn, tree.size),
    examples: buildExamples(pass.listings.keys, listedIn, tree.listings),
  };

  const manifest: Manifest = {
    format: FORMAT_VERSION,
    date:
      sources
        .map(({ date }) => date)
        .sort()
        .at(-1) ?? "",
    tokeniser: TOKENISER,
    weighting,
    support,
    categories: tree.size - 1,
    listings: listedIn.length,
    sections: {},
  };
  const files: Record<string, Uint8Array> = {};
  const built: IndexFiles = { manifest, read: async (name) => files[name] };
  const add = async (name: string, bytes: Uint8Array): Promise<void> => {
    files[name] = bytes;
    manifest.sections[name] = { version: SECTION_VERSION, bytes: bytes.length, sha256: await sha256(bytes) };
  };
  for (const [name, arrays] of Object.entries(sections)) await add(name, packSection(arrays));
  for (const [name, bytes] of Object.entries(await optionalSections(await openIndex(built))))
    await add(name, bytes);
  return built;
}
