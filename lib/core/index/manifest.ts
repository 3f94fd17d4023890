import * as v from "valibot";
import { WORD_VECTORS } from "../model/word-vectors.ts";
import { IndexError } from "../packed/section.ts";
import { SectionsSchema } from "../packed/section-files.ts";
import { TAG_CLASSES } from "../pageparse/page.ts";
import { GLOBAL_WEIGHTS, LOCAL_WEIGHTS, NORMALISERS } from "../pageparse/weighting.ts";
import { TOKENISER } from "../text/terms.ts";

export const MANIFEST_FILE = "manifest.json";
/** Raised only when older readers would misread an index. A new optional section does not raise it. */
export const FORMAT_VERSION = 2;

const keyOf = <Table extends object>(table: Table) =>
  v.picklist(Object.keys(table) as (keyof Table & string)[]);

const ManifestSchema = v.object({
  format: v.picklist([1, FORMAT_VERSION]),
  /** When the directory looked like this, as a year or a full date: "2014", "2026-03-01". */
  date: v.string(),
  tokeniser: v.literal(TOKENISER),
  weighting: v.object({
    local: keyOf(LOCAL_WEIGHTS),
    global: keyOf(GLOBAL_WEIGHTS),
    normaliser: keyOf(NORMALISERS),
    tagWeights: v.object(v.entriesFromList(TAG_CLASSES, v.number())),
  }),
  /** The support threshold τ. */
  support: v.number(),
  categories: v.number(),
  listings: v.number(),
  /** Read it with `modelOf`. */
  model: v.optional(v.string()),
  sections: SectionsSchema,
});

export type Manifest = v.InferOutput<typeof ManifestSchema>;

/** The id of the model that made an index's category vectors. Format 1 holds a copy of its word vectors instead. */
export function modelOf({ model, sections }: Manifest): string | undefined {
  return model ?? sections[WORD_VECTORS]?.sha256;
}

export function parseManifest(json: string): Manifest {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), v.looseObject({ format: v.number() })), json);
  if (!parsed.success) throw new IndexError("This is not a Clew index: its manifest cannot be read.");
  if (parsed.output.format > FORMAT_VERSION) {
    throw new IndexError(
      `The index has format ${parsed.output.format}, but this Clew reads only up to ${FORMAT_VERSION}. Update Clew.`,
    );
  }
  const manifest = v.safeParse(ManifestSchema, parsed.output);
  if (manifest.success) return manifest.output;
  throw new IndexError(`The index's manifest is damaged at "${v.getDotPath(manifest.issues[0])}".`);
}
