import { type KeywordParts, splitKeywords } from "../../../core/index/keyword-parts.ts";
import { Section } from "../../../core/packed/section.ts";
import type { SectionList } from "../../../core/packed/section-files.ts";
import { indexDatabase, type PartKey } from "./index-database.ts";

const keyOf = ({ sections }: SectionList, part: PartKey[1]): PartKey => [sections.keywords.sha256, part];

/** Gives nothing unless they are stored, and the whole section too: its loss must not go unnoticed behind its parts. */
export async function readKeywordParts(manifest: SectionList): Promise<KeywordParts | undefined> {
  const { sha256, bytes } = manifest.sections.keywords;
  try {
    const [lexicon, whole] = await Promise.all([readLexicon(manifest), indexDatabase.sections.get(sha256)]);
    if (!lexicon || whole?.size !== bytes) return undefined;
    return { lexicon: new Section("keywords", lexicon), readBlocks: (some) => readBlocks(manifest, some) };
  } catch (error) {
    console.warn(error);
    return undefined;
  }
}

/** Stores the parts of this sound section, unless those that are stored are the same to the byte. */
export async function keepKeywordParts(manifest: SectionList, section: Uint8Array): Promise<void> {
  const { lexicon, blocks } = splitKeywords(section);
  const numbers = [...blocks.keys()];
  const areStored = async (): Promise<boolean> =>
    isSame(await readLexicon(manifest), lexicon) &&
    (await readBlocks(manifest, numbers)).every((stored, block) => isSame(stored, blocks[block]));
  if (await areStored().catch(() => false)) return;
  const { keywordParts } = indexDatabase;
  // If the new ones do not fit, the damaged ones must not stay in use.
  await keywordParts.delete(keyOf(manifest, "lexicon"));
  await indexDatabase.transaction("rw", keywordParts, () =>
    Promise.all([
      keywordParts.put(new Blob([lexicon as Uint8Array<ArrayBuffer>]), keyOf(manifest, "lexicon")),
      ...blocks.map((postings, block) => keywordParts.put(postings, keyOf(manifest, block))),
    ]),
  );
}

async function readLexicon(manifest: SectionList): Promise<Uint8Array | undefined> {
  const blob = (await indexDatabase.keywordParts.get(keyOf(manifest, "lexicon"))) as Blob | undefined;
  return blob && new Uint8Array(await blob.arrayBuffer());
}

function readBlocks(manifest: SectionList, blocks: number[]): Promise<(Uint32Array | undefined)[]> {
  const keys = blocks.map((block) => keyOf(manifest, block));
  return indexDatabase.keywordParts.bulkGet(keys) as Promise<(Uint32Array | undefined)[]>;
}

/** IndexedDB compares bytes natively, as it would two keys. */
function isSame(stored: ArrayBufferView | undefined, made: ArrayBufferView): boolean {
  return stored !== undefined && indexedDB.cmp(stored, made) === 0;
}
