import * as v from "valibot";

/**
 * The spare copy lies in Cache Storage, which the browser keeps apart from IndexedDB. Each table is cut by key into
 * parts, which hold its rows as JSON and never change. The manifest names the parts that count, and is written last.
 * A part's address is random, because Firefox keeps the addresses of deleted entries in its files.
 */
export const SPARE_CACHE = "spare";
export const MANIFEST = "https://clew.invalid/manifest";

/** A part stands for the keys from its own first one up to that of the next part. */
const EntrySchema = v.object({ address: v.string(), firstKey: v.union([v.string(), v.number()]) });
const ManifestSchema = v.object({
  /** That of the database whose rows these are. */
  version: v.number(),
  madeAt: v.number(),
  tables: v.record(v.string(), v.array(EntrySchema)),
});
const PartSchema = v.object({ table: v.string(), rows: v.array(v.looseObject({})) });

export type SpareEntry = v.InferOutput<typeof EntrySchema>;
export type SpareManifest = v.InferOutput<typeof ManifestSchema>;
export type Part = v.InferOutput<typeof PartSchema>;

export function newPartAddress(): string {
  return `https://clew.invalid/parts/${crypto.randomUUID()}`;
}

export function partText(table: string, rowTexts: string[]): string {
  return `{"table":"${table}","rows":[${rowTexts.join()}]}`;
}

export function partsNamedIn({ tables }: SpareManifest): string[] {
  return Object.values(tables).flatMap((entries) => entries.map(({ address }) => address));
}

/** Oldest first. */
export async function partsStoredIn(cache: Cache): Promise<string[]> {
  return (await cache.keys()).map(({ url }) => url).filter((url) => url !== MANIFEST);
}

// Each of these gives `undefined` for what is missing or damaged.

export function readCached(cache: Cache, address: string): Promise<string | undefined> {
  return cache
    .match(address)
    .then((response) => response?.text())
    .catch(() => undefined);
}

export async function readManifest(cache: Cache): Promise<SpareManifest | undefined> {
  return parse(ManifestSchema, await readCached(cache, MANIFEST));
}

export async function readPart(cache: Cache, address: string): Promise<Part | undefined> {
  return parse(PartSchema, await readCached(cache, address));
}

function parse<Value>(schema: v.GenericSchema<Value>, text: string | undefined): Value | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return result.success ? result.output : undefined;
}
