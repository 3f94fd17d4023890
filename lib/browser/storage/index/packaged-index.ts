import { MANIFEST_FILE, parseManifest } from "../../../core/index/manifest.ts";
import type { IndexFiles } from "../../../core/index/open-index.ts";
import { MODEL_FILE, type ModelFiles, parseModelManifest } from "../../../core/model/model.ts";
import { type SectionFiles, type SectionList, sectionFile } from "../../../core/packed/section-files.ts";

/** The shipped index, as it lies in the extension's package. */
export function packagedIndex(): Promise<IndexFiles> {
  return packaged("index", MANIFEST_FILE, parseManifest);
}

export function packagedModel(): Promise<ModelFiles> {
  return packaged("model", MODEL_FILE, parseModelManifest);
}

async function packaged<Manifest extends SectionList>(
  folder: string,
  manifestFile: string,
  parse: (json: string) => Manifest,
): Promise<SectionFiles<Manifest>> {
  const open = (file: string): Promise<Response> => fetch(`/${folder}/${file}`);
  return {
    manifest: parse(await (await open(manifestFile)).text()),
    read: async (section) => new Uint8Array(await (await open(sectionFile(section))).arrayBuffer()),
  };
}
