import * as v from "valibot";
import { IndexError } from "../packed/section.ts";
import {
  type SectionFiles,
  type SectionLoader,
  SectionsSchema,
  sectionLoader,
} from "../packed/section-files.ts";
import { TOKENISER } from "../text/terms.ts";
import { type Calibration, CalibrationSchema } from "./calibration.ts";
import { type LevelTwoWeights, readLevelTwoWeights } from "./level-two-classifier.ts";
import { Ranker, RankerSchema } from "./ranker.ts";
import { type TableFiles, WordTables } from "./word-tables.ts";
import { WORD_VECTORS, WordVectors } from "./word-vectors.ts";

/** A model is a folder. This file holds all that is small, so that a click reads it at once, and lists the sections. */
export const MODEL_FILE = "model.json";

const ModelManifestSchema = v.object({
  tokeniser: v.literal(TOKENISER),
  calibration: CalibrationSchema,
  sections: v.pipe(
    SectionsSchema,
    v.check((sections) => WORD_VECTORS in sections),
  ),
  ranker: RankerSchema,
});

export type ModelManifest = v.InferOutput<typeof ModelManifestSchema>;
export type ModelFiles = SectionFiles<ModelManifest> & TableFiles;

/** What Clew has learned, whichever directory it is asked about. */
export interface Model {
  id: string;
  wordVectors: WordVectors;
  wordTables: WordTables;
  levelTwoWeights: LevelTwoWeights;
  ranker: Ranker;
  calibration: Calibration;
  /** A section that few pages need, read on first use. */
  optional: SectionLoader["optional"];
}

export function parseModelManifest(json: string): ModelManifest {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), ModelManifestSchema), json);
  if (parsed.success) return parsed.output;
  const place = v.getDotPath(parsed.issues[0]);
  throw new IndexError(
    `The model's ${MODEL_FILE} ${place ? `does not fit this Clew at "${place}"` : "cannot be read"}.`,
  );
}

/**
 * A model is known by the checksum of its word vectors. Every training changes them, the rest is fitted to them,
 * and they are all that an index takes from the model. So a new table or threshold outdates no index.
 */
export function idOfModel({ sections }: ModelManifest): string {
  return sections[WORD_VECTORS].sha256;
}

export async function openModel(files: ModelFiles): Promise<Model> {
  const { manifest } = files;
  const { required, optional } = sectionLoader(files, "model");
  const section = await required(WORD_VECTORS);
  const wordVectors = new WordVectors(section);
  return {
    id: idOfModel(manifest),
    wordVectors,
    wordTables: new WordTables(files, wordVectors),
    levelTwoWeights: readLevelTwoWeights(section),
    ranker: new Ranker(manifest.ranker),
    calibration: manifest.calibration,
    optional,
  };
}
