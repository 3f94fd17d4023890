import { openBundle } from "../../../core/index/bundle.ts";
import { CATEGORY_VECTORS } from "../../../core/index/category-vectors.ts";
import { parseManifest } from "../../../core/index/manifest.ts";
import type { IndexFiles } from "../../../core/index/open-index.ts";
import { WORD_VECTORS } from "../../../core/model/word-vectors.ts";
import { IndexError } from "../../../core/packed/section.ts";
import { type SectionFiles, type SectionList, verifySection } from "../../../core/packed/section-files.ts";
import {
  dropUnusedSections,
  indexDatabase,
  LOADED,
  type LoadedIndex,
  readStoredSection,
  storeSection,
} from "./index-database.ts";
import { packagedIndex, packagedModel } from "./packaged-index.ts";
import { keepKeywordParts } from "./stored-keyword-parts.ts";

/** One change at a time, or tidying after one would delete the sections that another has just stored. */
function exclusively<Result>(change: () => Promise<Result>): Promise<Result> {
  return navigator.locks.request("clew-index", change) as Promise<Result>;
}

/** What the database keeps of the package: the index, and the one section of the model that every click reads. */
async function shippedSections(): Promise<SectionFiles> {
  const [index, model] = await Promise.all([packagedIndex(), packagedModel()]);
  return {
    manifest: {
      sections: { ...index.manifest.sections, [WORD_VECTORS]: model.manifest.sections[WORD_VECTORS] },
    },
    read: (name) => (name === WORD_VECTORS ? model : index).read(name),
  };
}

/**
 * Copies the shipped sections into the database. Those that are there and sound are left alone, so the
 * same call resumes an install, follows an update and repairs damage.
 */
export function installShippedIndex(): Promise<void> {
  return exclusively(async () => {
    const { manifest, read } = await shippedSections();
    await dropUnusedSections(manifest);
    const wanting: string[] = [];
    for (const name of Object.keys(manifest.sections)) if (await damageIn(manifest, name)) wanting.push(name);
    const copies = wanting.map(async (name) => {
      const bytes = await read(name);
      await verifySection(manifest, name, bytes);
      await store(manifest, name, bytes);
    });
    // The lock is held until the last has ended, even if another fails.
    await Promise.allSettled(copies);
    await Promise.all(copies);
  });
}

/** Checks the loaded index's checksums, and notes any damage. Tells whether the verdict has changed. */
export function checkLoadedIndex(): Promise<boolean> {
  return exclusively(async () => {
    const loaded = await indexDatabase.loaded.get(LOADED);
    if (!loaded) return false;
    const manifest = parseManifest(loaded.manifest);
    let damage: string | undefined;
    for (const name of Object.keys(manifest.sections)) damage ??= await damageIn(manifest, name);
    await indexDatabase.loaded.put({ ...loaded, damage }, LOADED);
    return damage !== loaded.damage;
  });
}

/** Stores an index from its file. Until the last step the index in use stays whole, whatever happens. */
export function storeLoadedIndex(file: File, onProgress: (share: number) => void): Promise<void> {
  return exclusively(async () => {
    const { manifest, read } = await openBundle(file, (share) => onProgress(share / 2));
    let stored = 0;
    try {
      for (const [name, { bytes }] of Object.entries(manifest.sections)) {
        await store(manifest, name, await read(name));
        stored += bytes;
        onProgress((1 + stored / file.size) / 2);
      }
      await indexDatabase.loaded.put({ fileName: file.name, manifest: JSON.stringify(manifest) }, LOADED);
    } catch (cause) {
      throw new IndexError(`Cannot load ${file.name}. ${storageFault(cause as Error)}`, { cause });
    } finally {
      await dropUnusedSections((await shippedSections()).manifest).catch(console.warn);
    }
  });
}

/** Stores the category vectors that were made anew for a loaded index, unless another has been loaded since. */
export function storeFittedIndex(loaded: LoadedIndex, { manifest, read }: IndexFiles): Promise<void> {
  return exclusively(async () => {
    const current = await indexDatabase.loaded.get(LOADED);
    if (current?.manifest !== loaded.manifest) return;
    await storeSection(manifest, CATEGORY_VECTORS, await read(CATEGORY_VECTORS));
    await indexDatabase.loaded.put({ ...current, manifest: JSON.stringify(manifest) }, LOADED);
    await dropUnusedSections((await shippedSections()).manifest);
  });
}

export function dropLoadedIndex(): Promise<void> {
  return exclusively(async () => {
    await indexDatabase.loaded.delete(LOADED);
    await dropUnusedSections((await shippedSections()).manifest);
  });
}

async function store(manifest: SectionList, name: string, bytes: Uint8Array): Promise<void> {
  await storeSection(manifest, name, bytes);
  await keepParts(manifest, name, bytes);
}

/** Failing is no harm: a click then reads the whole section. */
async function keepParts(manifest: SectionList, name: string, bytes: Uint8Array): Promise<void> {
  if (name === "keywords") await keepKeywordParts(manifest, bytes).catch(console.warn);
}

/** What is wrong with a stored section, if anything. The parts of a sound one are put right on the way. */
async function damageIn(manifest: SectionList, name: string): Promise<string | undefined> {
  try {
    const bytes = await readStoredSection(manifest, name);
    await verifySection(manifest, name, bytes);
    await keepParts(manifest, name, bytes);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** Dexie wraps the browser's error when that aborts a transaction. */
function storageFault(error: Error & { inner?: Error }): string {
  const isFull = (error.inner ?? error).name === "QuotaExceededError";
  return isFull ? "The browser's storage is full." : `The browser cannot store it: ${error.message}`;
}
