import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { MANIFEST_FILE, sectionFile } from "../index/manifest.ts";
import type { IndexFiles } from "../index/open-index.ts";

export async function writeIndex({ manifest, read }: IndexFiles, folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const name of Object.keys(manifest.sections))
    await writeFile(join(folder, sectionFile(name)), await read(name));
  await writeFile(join(folder, MANIFEST_FILE), `${JSON.stringify(manifest, null, 2)}\n`);
}
