import { open, readdir, stat } from "node:fs/promises";
import { join } from "node:path";

const DOCUMENT_NAME = /\.(?:[sx]?html?|mht(?:ml)?|txt|warc)(?:\.gz|\.zst)?$/i;
/** Where a browser puts the pictures and frames of a page that it saves as "name.html". */
const PARTS_FOLDER = /^(.*)[_.-](?:files?|Dateien|fichiers|archivos|bestanden|arquivos|pliki)$/;
const HTML_START = /^\s*(?:<!--[^>]*-->\s*)*<(?:!doctype html|html|head)\b/i;
const START_BYTES = 1000;

interface Found {
  /** Pages, texts and archives. */
  files: string[];
  others: string[];
}

/**
 * What lies in and below a folder, by name, with numbers in their order.
 * Hidden files do not count, and no link to a folder is followed.
 */
export async function filesIn(folder: string, found: Found = { files: [], others: [] }): Promise<Found> {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const entries = (await readdir(folder, { withFileTypes: true })).sort((a, b) => compare(a.name, b.name));
  const pages = new Set(entries.flatMap(({ name }) => /^(.*)\.x?html?$/i.exec(name)?.[1] ?? []));
  for (const entry of entries.filter(({ name }) => !name.startsWith("."))) {
    const path = join(folder, entry.name);
    const owner = PARTS_FOLDER.exec(entry.name)?.[1];
    if (!entry.isDirectory()) ((await isDocument(path)) ? found.files : found.others).push(path);
    else if (!owner || !pages.has(owner)) await filesIn(path, found);
  }
  return found;
}

/** A mirror of a site has pages named "about" or "view.php?id=3". */
async function isDocument(path: string): Promise<boolean> {
  try {
    if (!(await stat(path)).isFile()) return false;
    if (DOCUMENT_NAME.test(path)) return true;
    const file = await open(path);
    const { buffer } = await file.read({ buffer: Buffer.alloc(START_BYTES) }).finally(() => file.close());
    return HTML_START.test(buffer.toString());
  } catch {
    // Its reader will say what is wrong with it.
    return DOCUMENT_NAME.test(path);
  }
}
