import { packSection, Section } from "../packed/section.ts";
import { packHeads, Strings, withBlocks } from "../packed/strings.ts";

/** 8 KB. A page reads a block for a rare term's few postings, and an install writes a row for each block. */
const POSTINGS_IN_BLOCK = 2048;

/**
 * The "keywords" section taken apart, so that a page reads only its own terms' postings.
 * It is no part of an index's files: a store that is slow to read them whole makes it with `splitKeywords`.
 */
export interface KeywordParts {
  /** The section without its postings, and with its strings in blocks. */
  lexicon: Section;
  /** Gives nothing for a block that is lost. */
  readBlocks(blocks: number[]): Promise<(Uint32Array | undefined)[]>;
}

export function splitKeywords(bytes: Uint8Array): { lexicon: Uint8Array; blocks: Uint32Array[] } {
  const section = new Section("keywords", bytes);
  const postings = section.array("postings", "u32");
  const { postings: _, ...lexicon } = section.arrays();
  return {
    lexicon: packSection({
      ...withBlocks("words", withBlocks("terms", lexicon)),
      ...packHeads("terms", new Strings(section, "terms")),
    }),
    blocks: blocksOf([0, postings.length]).map((block) =>
      postings.slice(block * POSTINGS_IN_BLOCK, (block + 1) * POSTINGS_IN_BLOCK),
    ),
  };
}

/** Places in the postings, from `start` up to but not including `end`. */
type Span = [start: number, end: number];

/** The postings of each span, read at once. */
export async function readSpans({ readBlocks }: KeywordParts, spans: Span[]): Promise<Uint32Array[]> {
  const wanted = [...new Set(spans.flatMap(blocksOf))];
  const blocks = new Map((await readBlocks(wanted)).map((block, place) => [wanted[place], block]));
  return spans.map(([start, end]) => {
    const postings = new Uint32Array(end - start);
    let filled = 0;
    for (const block of blocksOf([start, end])) {
      const first = block * POSTINGS_IN_BLOCK;
      const piece = blocks.get(block)?.subarray(Math.max(0, start - first), end - first) ?? [];
      postings.set(piece, filled);
      filled += piece.length;
    }
    if (filled < postings.length) throw new Error("A block of the index's keywords is missing or cut off.");
    return postings;
  });
}

function blocksOf([start, end]: Span): number[] {
  const first = Math.floor(start / POSTINGS_IN_BLOCK);
  return Array.from({ length: Math.ceil(end / POSTINGS_IN_BLOCK) - first }, (_, place) => first + place);
}
