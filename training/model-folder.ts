import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Calibration } from "../lib/core/model/calibration.ts";
import { MODEL_FILE, type ModelFiles, parseModelManifest } from "../lib/core/model/model.ts";
import { FEATURES, type RankerWeights } from "../lib/core/model/ranker.ts";
import { WORD_VECTORS } from "../lib/core/model/word-vectors.ts";
import { sectionFile, withSection } from "../lib/core/packed/section-files.ts";
import { TOKENISER } from "../lib/core/text/terms.ts";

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
  // A list stays on one line, or the ranker's weights would fill a thousand.
  const json = JSON.stringify(manifest, null, 2).replace(/\[[^[\]{}]*\]/g, (list) =>
    list.replace(/\s+/g, ""),
  );
  await writeFile(join(folder, MODEL_FILE), `${json}\n`);
}
