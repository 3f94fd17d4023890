import Dexie, { type Table } from "dexie";
import { IndexError, Section } from "../../../core/packed/section.ts";
import type { SectionList } from "../../../core/packed/section-files.ts";

/** An index that the user loaded from a file. It is written after its sections, so it marks them ready. */
export interface LoadedIndex {
  fileName: string;
  /** As JSON, since a later Clew must check it like any other manifest. */
  manifest: string;
  /** What a check of its sections found wrong. */
  damage?: string;
}

/** The one key in the `loaded` table. */
export const LOADED = "loaded";

/** The checksum of a "keywords" section, and which part of it: the lexicon, or the number of a block of postings. */
export type PartKey = [checksum: string, part: "lexicon" | number];

/**
 * Apart from the user's own data. A section is one row, keyed by its checksum, so a row is either whole and
 * right for the manifest that names it, or absent. An update copies only the sections that changed.
 */
export const indexDatabase = new Dexie("clew-index") as Dexie & {
  sections: Table<Blob, string>;
  loaded: Table<LoadedIndex, typeof LOADED>;
  /** A second copy of the keywords, for the click. */
  keywordParts: Table<Blob | Uint32Array, PartKey>;
};
indexDatabase.version(1).stores({ sections: "", loaded: "" });
indexDatabase.version(2).stores({ keywordParts: "" });

/** Throws if the section is missing or out of shape. Its checksum would take too long on a click. */
export async function readStoredSection(manifest: SectionList, name: string): Promise<Uint8Array> {
  const blob = await indexDatabase.sections.get(manifest.sections[name].sha256);
  if (!blob) throw new IndexError(`The index's "${name}" section is missing.`);
  const bytes = new Uint8Array(await blob.arrayBuffer());
  new Section(name, bytes);
  return bytes;
}

export async function storeSection(manifest: SectionList, name: string, bytes: Uint8Array): Promise<void> {
  const blob = new Blob([bytes as Uint8Array<ArrayBuffer>]);
  await indexDatabase.sections.put(blob, manifest.sections[name].sha256);
}

/** Deletes every section but those that are shipped and those of the loaded index. */
export async function dropUnusedSections(shipped: SectionList): Promise<void> {
  const loaded = await indexDatabase.loaded.get(LOADED);
  const kept: SectionList[] = loaded ? [shipped, JSON.parse(loaded.manifest)] : [shipped];
  const used = new Set(kept.flatMap(({ sections }) => Object.values(sections).map(({ sha256 }) => sha256)));
  const stored = await indexDatabase.sections.toCollection().primaryKeys();
  await indexDatabase.sections.bulkDelete(stored.filter((key) => !used.has(key)));
  const parts = await indexDatabase.keywordParts.toCollection().primaryKeys();
  await indexDatabase.keywordParts.bulkDelete(parts.filter(([checksum]) => !used.has(checksum)));
}
