import type { BuildStage } from "../../../../build/read-sources.ts";

/** One script serves both kinds of web worker, as they share most of their code. A worker's name says which it is. */
export const BUILDER_SCRIPT = "/index-builder.js";
export type WorkerName = "build" | "jobs";

/** Where the package has WordNet's nouns. */
export const NOUNS_FILE = "tables/wordnet-nouns.txt";

export interface BuildProgress {
  stage: BuildStage;
  /** Of the whole build, from 0 to 1. */
  share: number;
}

export interface Built {
  /** The bytes of an `index.clew`. */
  bundle: Blob;
  /** In how many places bad rows or bytes were skipped. */
  skipped: number;
}

/** The "build" worker is sent an archive as a `File`, and answers with these. */
export type BuildReport = { progress: BuildProgress } | { built: Built } | { failure: string };
