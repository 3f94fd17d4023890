import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Calibration } from "../lib/core/model/calibration.ts";
import {
  MODEL_FILE,
  type ModelFiles,
  type ModelManifest,
  parseModelManifest,
} from "../lib/core/model/model.ts";
import { FEATURES, type RankerWeights } from "../lib/core/model/ranker.ts";
import { WORD_VECTORS } from "../lib/core/model/word-vectors.ts";
import { type Arrays, packSection } from "../lib/core/packed/section.ts";
import { sectionFile, withSection } from "../lib/core/packed/section-files.ts";
import { TOKENISER } from "../lib/core/text/terms.ts";
import { modelFilesIn } from "../lib/node/files/index-folder.ts";

/** Stands in while the forks that the ranker will learn from are collected, which takes no ranking. */
export const UNFITTED_RANKER: RankerWeights = {
  features: [...FEATURES],
  levelTwo: { units: [], outputs: [] },
  deeper: { units: [], outputs: [] },
};

/** Joins a model's parts, and checks them as Clew does on opening a model. */
export async function modelOfParts(
  vectorsFile: string,
  ranker: RankerWeights,
  calibration: Calibration,
): Promise<ModelFiles> {
  const parts = { tokeniser: TOKENISER, calibration, sections: {}, ranker };
  const empty = {
    manifest: parts,
    read: (name: string) => Promise.reject(new Error(`The model has no "${name}".`)),
  };
  const { manifest, read } = await withSection(empty, WORD_VECTORS, await readFile(vectorsFile));
  return { manifest: parseModelManifest(JSON.stringify(manifest)), read };
}

export async function writeModel({ manifest, read }: ModelFiles, folder: string): Promise<void> {
  for (const name of Object.keys(manifest.sections))
    await writeFile(join(folder, sectionFile(name)), await read(name));
  await writeManifest(manifest, folder);
}

/** Adds a section to the model in a folder, or replaces the one of this name. */
export async function writeSection(folder: string, name: string, arrays: Arrays): Promise<void> {
  const bytes = packSection(arrays);
  const { manifest } = await withSection(await modelFilesIn(folder), name, bytes);
  await writeFile(join(folder, sectionFile(name)), bytes);
  await writeManifest(manifest, folder);
}

async function writeManifest(manifest: ModelManifest, folder: string): Promise<void> {
  // A list stays on one line, or the ranker's weights would fill a thousand.
  const json = JSON.stringify(manifest, null, 2).replace(/\[[^[\]{}]*\]/g, (list) =>
    list.replace(/\s+/g, ""),
  );
  await writeFile(join(folder, MODEL_FILE), `${json}\n`);
}
