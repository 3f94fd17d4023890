import { IndexError } from "../packed/section.ts";
import { verifySection } from "../packed/section-files.ts";
import { CATEGORY_VECTORS, CategoryVectors } from "./category-vectors.ts";
import { type IndexFiles, openDirectory } from "./directory.ts";
import { type Manifest, parseManifest } from "./manifest.ts";

/**
 * A bundle is a whole index as one file, for the extension to load:
 *
 *     "CLEWINDX" | u32 manifest length, little-endian | manifest: JSON | each section, in the manifest's order
 *
 * The manifest holds the format's version and each section's length and checksum.
 */
export const BUNDLE_EXTENSION = ".clew";
export const BUNDLE_FILE = `index${BUNDLE_EXTENSION}`;
/** Ten times an index of the whole directory. */
const MOST_BUNDLE_BYTES = 600_000_000;

const SIGNATURE = "CLEWINDX";
const HEAD_BYTES = SIGNATURE.length + 4;
const MOST_MANIFEST_BYTES = 100_000;

export async function packBundle({ manifest, read }: IndexFiles): Promise<Blob> {
  const json = new TextEncoder().encode(JSON.stringify(manifest));
  const length = new DataView(new ArrayBuffer(4));
  length.setUint32(0, json.length, true);
  const sections = await Promise.all(Object.keys(manifest.sections).map((name) => read(name)));
  return new Blob([SIGNATURE, length, json, ...(sections as Uint8Array<ArrayBuffer>[])]);
}

/**
 * Checks every byte of a bundle, and that this Clew can open it, or throws an `IndexError` that names the
 * file and the cause. The result reads sections from the file again, so none of them stays in memory.
 * `onProgress` gets the share that has been checked, from 0 to 1.
 */
export async function openBundle(file: File, onProgress?: (share: number) => void): Promise<IndexFiles> {
  try {
    const { manifest, end } = await readManifest(file);
    const files = sectionsOf(file, manifest, end);
    let checked = end;
    for (const [name, { bytes }] of Object.entries(manifest.sections)) {
      await verifySection(manifest, name, await files.read(name));
      checked += bytes;
      onProgress?.(checked / file.size);
    }
    if (checked < file.size) throw new IndexError("The index is damaged: other bytes follow its end.");
    const { listings, examples, optional } = await openDirectory(files);
    const categoryVectors = optional(CATEGORY_VECTORS).then(
      (section) => section && new CategoryVectors(section),
    );
    await Promise.all([listings(), examples(), categoryVectors]);
    return files;
  } catch (cause) {
    throw new IndexError(`Cannot load ${file.name}. ${(cause as Error).message}`, { cause });
  }
}

/** Whether a file starts as a bundle does. */
export async function isBundle(file: Blob): Promise<boolean> {
  return (await file.slice(0, SIGNATURE.length).text()) === SIGNATURE;
}

async function readManifest(file: Blob): Promise<{ manifest: Manifest; end: number }> {
  if (!(await isBundle(file))) {
    throw new IndexError(`It is not a Clew index. Choose the ${BUNDLE_FILE} that "clew build" wrote.`);
  }
  if (file.size > MOST_BUNDLE_BYTES) {
    throw new IndexError(`An index may have ${MOST_BUNDLE_BYTES / 1e6} MB at most. Build a smaller one.`);
  }
  if (file.size < HEAD_BYTES) throw new IndexError("The index is cut off.");
  const length = new DataView(await file.slice(SIGNATURE.length, HEAD_BYTES).arrayBuffer()).getUint32(
    0,
    true,
  );
  if (length > MOST_MANIFEST_BYTES) throw new IndexError("The index's manifest is damaged.");
  const end = HEAD_BYTES + length;
  if (file.size < end) throw new IndexError("The index is cut off.");
  return { manifest: parseManifest(await file.slice(HEAD_BYTES, end).text()), end };
}

function sectionsOf(file: Blob, manifest: Manifest, firstByte: number): IndexFiles {
  const slices = new Map<string, Blob>();
  let start = firstByte;
  for (const [name, { bytes }] of Object.entries(manifest.sections)) {
    slices.set(name, file.slice(start, start + bytes));
    start += bytes;
  }
  return {
    manifest,
    read: (name) => new Response(slices.get(name)).arrayBuffer().then((bytes) => new Uint8Array(bytes)),
  };
}
