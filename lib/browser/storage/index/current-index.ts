import { parseManifest } from "../../../core/index/manifest.ts";
import {
  fitsModel,
  fitToModel,
  type Index,
  type IndexFiles,
  openIndex,
} from "../../../core/index/open-index.ts";
import type { ModelFiles } from "../../../core/model/model.ts";
import { WORD_VECTORS } from "../../../core/model/word-vectors.ts";
import { IndexError } from "../../../core/packed/section.ts";
import type { SectionFiles, SectionList } from "../../../core/packed/section-files.ts";
import { ODP_RULES } from "../../../odp/rules.ts";
import { pause } from "../../runtime/pause.ts";
import { LANGUAGE_TABLE, loadTable } from "../../runtime/table-files.ts";
import { indexDatabase, LOADED, type LoadedIndex, readStoredSection } from "./index-database.ts";
import { installShippedIndex, storeFittedIndex } from "./install-index.ts";
import { packagedIndex, packagedModel } from "./packaged-index.ts";
import { readKeywordParts } from "./stored-keyword-parts.ts";

export interface IndexInUse {
  index: Index;
  /** The file that it was loaded from. The shipped index has none. */
  fileName?: string;
  /** Why the index that the user loaded is not in use. */
  problem?: string;
}

type PartsOf = typeof readKeywordParts;

/** Lets the click that found the install unfinished have its answer first. */
const RESUME_DELAY_MS = 1000;

let opening: Promise<IndexInUse> | undefined;
let resuming: ReturnType<typeof setTimeout> | undefined;

/** The index in use. For the worker only; ask each time, since the user can load another. */
export async function currentIndex(): Promise<Index> {
  return (await indexInUse()).index;
}

export function indexInUse(): Promise<IndexInUse> {
  return withIndexInParts(async (inUse) => {
    await inUse.index.keywords.loadAll();
    return inUse;
  });
}

/**
 * For work that cannot wait for all postings, and loads those that it needs. If it fails, as it does where the stored
 * parts are damaged, it gets another try with the index read whole, or with what stands in for a damaged one.
 */
export async function withIndexInParts<Result>(
  work: (inUse: IndexInUse) => Promise<Result>,
): Promise<Result> {
  const tried = opened(readKeywordParts);
  const inUse = await tried;
  try {
    return await work(inUse);
  } catch (error) {
    console.warn(error);
    if (opening === tried) reopenIndex();
    return work(await opened(async () => undefined));
  }
}

function opened(partsOf: PartsOf): Promise<IndexInUse> {
  // Whatever classifies asks for the index first, and tells languages apart next.
  opening ??= Promise.all([open(partsOf), loadTable(LANGUAGE_TABLE)]).then(
    ([inUse]) => inUse,
    (error) => {
      reopenIndex();
      throw error;
    },
  );
  return opening;
}

/** Call it after the stored index has changed. */
export function reopenIndex(): void {
  opening = undefined;
}

/** After an update that brought a new model, fits the loaded index to it before any click has to wait for that. */
export async function fitLoadedIndex(): Promise<void> {
  const loaded = await indexDatabase.loaded.get(LOADED);
  if (loaded && !fitsModel(parseManifest(loaded.manifest), await packagedModel())) await indexInUse();
}

async function open(partsOf: PartsOf): Promise<IndexInUse> {
  // Without a database, as in Firefox's private mode, there is no loaded index either.
  const finding = indexDatabase.loaded.get(LOADED).catch(console.warn);
  const [loaded, shipped, model] = await Promise.all([finding, packagedIndex(), installedModel()]);
  const openShipped = (): Promise<Index> =>
    openIndex(installed(shipped), model, ODP_RULES, () => partsOf(shipped.manifest));
  if (!loaded) return { index: await openShipped() };
  try {
    return { index: await openLoaded(loaded, model, partsOf), fileName: loaded.fileName };
  } catch (error) {
    const problem = `Clew is using its shipped index: ${loaded.fileName} must be loaded again. ${(error as Error).message}`;
    return { index: await openShipped(), problem };
  }
}

async function openLoaded(loaded: LoadedIndex, model: ModelFiles, partsOf: PartsOf): Promise<Index> {
  if (loaded.damage) throw new IndexError(loaded.damage);
  const manifest = parseManifest(loaded.manifest);
  const stored: IndexFiles = { manifest, read: (name) => readStoredSection(manifest, name) };
  if (fitsModel(manifest, model)) return openIndex(stored, model, ODP_RULES, () => partsOf(manifest));
  const fitted = await fitToModel(stored, model, ODP_RULES, pause);
  // No click waits for the database. If storing fails, the next worker makes the vectors again.
  storeFittedIndex(loaded, fitted).catch(console.warn);
  return openIndex(fitted, model, ODP_RULES);
}

async function installedModel(): Promise<ModelFiles> {
  const packaged = await packagedModel();
  const { manifest, read } = installed(packaged);
  return { manifest, read: (name) => (name === WORD_VECTORS ? read(name) : packaged.read(name)) };
}

/** A section that the database cannot give comes from the package, so no click depends on the install. */
function installed<Manifest extends SectionList>({
  manifest,
  read,
}: SectionFiles<Manifest>): SectionFiles<Manifest> {
  const readAndResume = (name: string): Promise<Uint8Array> => {
    clearTimeout(resuming);
    resuming = setTimeout(() => installShippedIndex().catch(console.warn), RESUME_DELAY_MS);
    return read(name);
  };
  return { manifest, read: (name) => readStoredSection(manifest, name).catch(() => readAndResume(name)) };
}
