import { LANGUAGE_TABLE, loadTable } from "../extension/table-files.ts";
import { parseManifest } from "../index/manifest.ts";
import { type Index, openIndex } from "../index/open-index.ts";
import { IndexError } from "../index/section.ts";
import { indexDatabase, LOADED, type LoadedIndex, readStoredSection } from "./index-database.ts";
import { installShippedIndex } from "./install-index.ts";
import { packagedIndex } from "./packaged-index.ts";

export interface IndexInUse {
  index: Index;
  /** The file that it was loaded from. The shipped index has none. */
  fileName?: string;
  /** Why the index that the user loaded is not in use. */
  problem?: string;
}

/** Lets the click that found the install unfinished have its answer first. */
const RESUME_DELAY_MS = 1000;

let opening: Promise<IndexInUse> | undefined;
let resuming: ReturnType<typeof setTimeout> | undefined;

/** The index in use. For the worker only; ask each time, since the user can load another. */
export async function currentIndex(): Promise<Index> {
  return (await indexInUse()).index;
}

export function indexInUse(): Promise<IndexInUse> {
  // Whatever classifies asks for the index first, and tells languages apart next.
  opening ??= Promise.all([open(), loadTable(LANGUAGE_TABLE)]).then(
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

async function open(): Promise<IndexInUse> {
  // Without a database, as in Firefox's private mode, there is no loaded index either.
  const loaded = await indexDatabase.loaded.get(LOADED).catch(console.warn);
  if (!loaded) return { index: await openShipped() };
  try {
    return { index: await openLoaded(loaded), fileName: loaded.fileName };
  } catch (error) {
    const problem = `Clew is using its shipped index: ${loaded.fileName} must be loaded again. ${(error as Error).message}`;
    return { index: await openShipped(), problem };
  }
}

function openLoaded(loaded: LoadedIndex): Promise<Index> {
  if (loaded.damage) throw new IndexError(loaded.damage);
  const manifest = parseManifest(loaded.manifest);
  return openIndex({ manifest, read: (name) => readStoredSection(manifest, name) });
}

/** A section that the database cannot give comes from the package, so no click depends on the install. */
async function openShipped(): Promise<Index> {
  const { manifest, read } = await packagedIndex();
  const readAndResume = (name: string): Promise<Uint8Array> => {
    clearTimeout(resuming);
    resuming = setTimeout(() => installShippedIndex().catch(console.warn), RESUME_DELAY_MS);
    return read(name);
  };
  return openIndex({
    manifest,
    read: (name) => readStoredSection(manifest, name).catch(() => readAndResume(name)),
  });
}
