import * as v from "valibot";
import { TAG_CLASSES } from "../pageparse/page.ts";
import { GLOBAL_WEIGHTS, LOCAL_WEIGHTS, NORMALISERS } from "../pageparse/weighting.ts";
import { TOKENISER } from "../text/terms.ts";
import { IndexError } from "./section.ts";

export const MANIFEST_FILE = "manifest.json";
/** Raised only when older readers would misread an index. A new optional section does not raise it. */
export const FORMAT_VERSION = 1;

const keyOf = <Table extends object>(table: Table) =>
  v.picklist(Object.keys(table) as (keyof Table & string)[]);

const ManifestSchema = v.object({
  format: v.literal(FORMAT_VERSION),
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
  /** Each section is the file `<name>.bin`. */
  sections: v.record(
    v.pipe(v.string(), v.regex(/^[a-z-]+$/)),
    v.object({ version: v.number(), bytes: v.number(), sha256: v.string() }),
  ),
});

export type Manifest = v.InferOutput<typeof ManifestSchema>;

export const sectionFile = (name: string): string => `${name}.bin`;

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

export async function sha256(bytes: Uint8Array): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Throws unless these are the bytes that the manifest promises. For installs and imports, not for clicks. */
export async function verifySection(manifest: Manifest, name: string, bytes: Uint8Array): Promise<void> {
  const expected = manifest.sections[name];
  if (bytes.length < expected.bytes) throw new IndexError(`The index's "${name}" section is cut off.`);
  if ((await sha256(bytes)) !== expected.sha256) {
    throw new IndexError(`The index's "${name}" section is damaged: its checksum is wrong.`);
  }
}
