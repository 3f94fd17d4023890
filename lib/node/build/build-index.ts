import { type BuildOptions, buildDirectoryOn, buildIndexOn } from "../../build/build-index.ts";
import type { Platform } from "../../build/platform.ts";
import type { PageSource, Source } from "../../build/source.ts";
import type { IndexFiles } from "../../core/index/open-index.ts";
import { modelFilesIn } from "../files/index-folder.ts";
import { Thread } from "./thread.ts";
import { wordNetNouns } from "./wordnet-nouns.ts";

const NODE: Platform = {
  model: modelFilesIn,
  readWordNet: wordNetNouns,
  startWorker: (settings) => new Thread(settings),
};

export function buildIndex(sources: (Source | PageSource)[], options?: BuildOptions): Promise<IndexFiles> {
  return buildIndexOn(NODE, sources, options);
}

export function buildDirectory(sources: (Source | PageSource)[], options: BuildOptions): Promise<IndexFiles> {
  return buildDirectoryOn(NODE, sources, options);
}
