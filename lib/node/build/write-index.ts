import { existsSync } from "node:fs";
import { mkdtemp, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { BUNDLE_FILE, packBundle } from "../../core/index/bundle.ts";
import { MANIFEST_FILE } from "../../core/index/manifest.ts";
import type { IndexFiles } from "../../core/index/open-index.ts";
import { sectionFile } from "../../core/packed/section-files.ts";
import { safeJson } from "../../core/text/controls.ts";
import { INCOMING_FOLDER, indexFilesIn } from "../files/index-folder.ts";
import { cannotWrite, prepareFolder } from "../files/writing.ts";

const DRAFT_PREFIX = ".clew-draft-";

/** Makes the folder if need be. Throws if it is unwritable, or holds another program's manifest. */
export async function prepareIndexFolder(folder: string): Promise<void> {
  prepareFolder(folder);
  await moveIncoming(folder);
  if (existsSync(join(folder, MANIFEST_FILE)) && !existsSync(join(folder, sectionFile("keywords")))) {
    throw new Error(`${folder} has a ${MANIFEST_FILE} that is not a Clew index's. Choose another folder.`);
  }
}

/**
 * Replaces the index in a folder, and leaves other files there alone. The files are written to a draft
 * folder, which one rename turns into the incoming folder; then they are moved out of it. Readers look there
 * first, so wherever a kill comes, they find the old index whole or the new one.
 */
export async function writeIndex(files: IndexFiles, folder: string, { bundle = false } = {}): Promise<void> {
  await prepareIndexFolder(folder);
  await replaceIndex(files, folder, bundle).catch((cause) => {
    throw cannotWrite(folder, cause);
  });
}

async function replaceIndex(files: IndexFiles, folder: string, bundle: boolean): Promise<void> {
  for (const name of await readdir(folder)) {
    if (name.startsWith(DRAFT_PREFIX)) await rm(join(folder, name), { recursive: true });
  }
  const oldSections = await indexFilesIn(folder).then(
    ({ manifest }) => Object.keys(manifest.sections),
    () => [],
  );

  const draft = await mkdtemp(join(folder, DRAFT_PREFIX));
  const write = (name: string, data: string | Uint8Array): Promise<void> =>
    writeFile(join(draft, name), data, { flush: true });
  try {
    for (const name of Object.keys(files.manifest.sections))
      await write(sectionFile(name), await files.read(name));
    await write(MANIFEST_FILE, `${safeJson(files.manifest, 2)}\n`);
    if (bundle) await write(BUNDLE_FILE, new Uint8Array(await (await packBundle(files)).arrayBuffer()));
    await rename(draft, join(folder, INCOMING_FOLDER));
  } finally {
    await rm(draft, { recursive: true, force: true });
  }

  const written = await moveIncoming(folder);
  for (const name of [BUNDLE_FILE, ...oldSections.map(sectionFile)]) {
    if (!written.includes(name)) await rm(join(folder, name), { force: true });
  }
}

async function moveIncoming(folder: string): Promise<string[]> {
  const incoming = join(folder, INCOMING_FOLDER);
  const names = existsSync(incoming) ? await readdir(incoming) : [];
  for (const name of names) await rename(join(incoming, name), join(folder, name));
  await rm(incoming, { recursive: true, force: true });
  return names;
}
