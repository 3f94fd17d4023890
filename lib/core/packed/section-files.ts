import * as v from "valibot";
import { IndexError, type Owner, Section } from "./section.ts";

/** The newest layout of a section that this code reads and writes. */
const SECTION_VERSION = 1;

/** How a manifest lists its sections. Each is the file `<name>.bin`. */
export const SectionsSchema = v.record(
  v.pipe(v.string(), v.regex(/^[a-z-]+$/)),
  v.object({ version: v.number(), bytes: v.number(), sha256: v.string() }),
);

export interface SectionList {
  sections: v.InferOutput<typeof SectionsSchema>;
}

/** Where the bytes of an index or a model lie: a folder, the extension's package, IndexedDB or memory. */
export interface SectionFiles<Manifest extends SectionList = SectionList> {
  manifest: Manifest;
  /** The bytes of a section that the manifest names. */
  read(section: string): Promise<Uint8Array>;
}

export interface SectionLoader {
  required(name: string): Promise<Section>;
  /** Gives nothing for a section that is absent, or newer than this code. */
  optional(name: string): Promise<Section | undefined>;
}

export const sectionFile = (name: string): string => `${name}.bin`;

/** Reads each section once, when it is first asked for. */
export function sectionLoader({ manifest: { sections }, read }: SectionFiles, owner: Owner): SectionLoader {
  const loading = new Map<string, Promise<Section>>();

  function required(name: string): Promise<Section> {
    const section = loading.get(name) ?? load(name);
    loading.set(name, section);
    section.catch(() => loading.delete(name));
    return section;
  }

  async function load(name: string): Promise<Section> {
    if (!Object.hasOwn(sections, name)) throw new IndexError(`The ${owner} has no "${name}" section.`);
    if (!canRead({ sections }, name)) {
      throw new IndexError(`The ${owner}'s "${name}" section is newer than this Clew. Update Clew.`);
    }
    return new Section(name, await read(name), owner);
  }

  return { required, optional: async (name) => (canRead({ sections }, name) ? required(name) : undefined) };
}

export function canRead({ sections }: SectionList, name: string): boolean {
  return sections[name]?.version <= SECTION_VERSION;
}

/** The same files with one more section, which lies in memory and replaces any of its name. */
export async function withSection<Manifest extends SectionList>(
  { manifest, read }: SectionFiles<Manifest>,
  name: string,
  bytes: Uint8Array,
): Promise<SectionFiles<Manifest>> {
  const entry = { version: SECTION_VERSION, bytes: bytes.length, sha256: await sha256(bytes) };
  return {
    manifest: { ...manifest, sections: { ...manifest.sections, [name]: entry } },
    read: async (wanted) => (wanted === name ? bytes : read(wanted)),
  };
}

/** Throws unless these are the bytes that the manifest promises. For installs and imports, not for clicks. */
export async function verifySection(
  { sections }: SectionList,
  name: string,
  bytes: Uint8Array,
  owner: Owner = "index",
): Promise<void> {
  const expected = sections[name];
  if (bytes.length < expected.bytes) throw new IndexError(`The ${owner}'s "${name}" section is cut off.`);
  if ((await sha256(bytes)) !== expected.sha256) {
    throw new IndexError(`The ${owner}'s "${name}" section is damaged: its checksum is wrong.`);
  }
}

async function sha256(bytes: Uint8Array): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
