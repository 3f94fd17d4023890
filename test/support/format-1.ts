import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { openBundle } from "../../lib/core/index/bundle.ts";
import type { IndexFiles } from "../../lib/core/index/open-index.ts";
import { type ModelFiles, parseModelManifest } from "../../lib/core/model/model.ts";
import { withSection } from "../../lib/core/packed/section-files.ts";

/**
 * The last Clew to write format 1 made the fixture's index and answers. Its model was cut down to a few dozen words,
 * so that model also serves as one that differs from the shipped one.
 */
const fixture = (name: string): Buffer =>
  readFileSync(join(import.meta.dirname, "../fixtures/format-1", name));

export const OLD_INDEX = await openBundle(new File([gunzipSync(fixture("index.clew.gz"))], "index.clew"));
export const OLD_ANSWERS = JSON.parse(fixture("answers.json").toString());
export const OLD_MODEL: ModelFiles = {
  manifest: parseModelManifest(fixture("model.json").toString()),
  read: OLD_INDEX.read,
};

/** An index as format 1 has it: with a copy of its model's word vectors, and no other word of the model. */
export async function inFormat1({ manifest, read }: IndexFiles, model: ModelFiles): Promise<IndexFiles> {
  const { model: _, ...facts } = manifest;
  return withSection(
    { manifest: { ...facts, format: 1 }, read },
    "word-vectors",
    await model.read("word-vectors"),
  );
}
