import { foldName } from "../../../core/search/names.ts";
import type { LinkRow } from "./rows.ts";

/*
 * A search that read every link would take seconds. So the links' searchable text is also kept in blocks, filled in
 * order of arrival so that a page or an import rewrites few. A second table has each block's distinct words, a small
 * part of its text, and a search opens only the blocks that have all of its words.
 */

/** A block takes new links until it has this many. */
const LINKS_IN_BLOCK = 100;

export interface BlockRow {
  block: number;
  texts: [key: string, text: string][];
}

export interface BlockWordsRow {
  block: number;
  words: string;
}

/** All that a search looks at. */
export function searchTextOf({ url, title, category, alsoIn = [], contexts, bookmarks }: LinkRow): string {
  const texts = [
    ...[url, title, category, ...alsoIn],
    ...contexts.flatMap(({ contextPath }) => contextPath),
    ...bookmarks.flatMap(({ title, description = "", folders, tags }) => [
      title,
      description,
      ...folders,
      ...tags,
    ]),
  ];
  return distinctWords(foldName(texts.join(" ")));
}

function wordsRowOf({ block, texts }: BlockRow): BlockWordsRow {
  return { block, words: distinctWords(texts.map(([, text]) => text).join(" ")) };
}

function distinctWords(text: string): string {
  return [...new Set(text.match(/\S+/g))].join(" ");
}

/** Blocks that are being changed, or made from nothing. */
export class Blocks {
  readonly #texts = new Map<number, Map<string, string>>();

  constructor(known: BlockRow[] = []) {
    for (const { block, texts } of known) this.#texts.set(block, new Map(texts));
  }

  /** The first block from this one on that has room. */
  withRoom(first: number): number {
    let block = first;
    while ((this.#texts.get(block)?.size ?? 0) >= LINKS_IN_BLOCK) block++;
    return block;
  }

  add(row: LinkRow): void {
    const texts = this.#texts.get(row.block) ?? new Map<string, string>();
    this.#texts.set(row.block, texts.set(row.key, searchTextOf(row)));
  }

  remove({ block, key }: LinkRow): void {
    this.#texts.get(block)?.delete(key);
  }

  /** Emptied blocks are among them. */
  get rows(): BlockRow[] {
    return [...this.#texts].map(([block, texts]) => ({
      block,
      texts: [...texts].sort(([a], [b]) => (a < b ? -1 : 1)),
    }));
  }
}

interface BlockTable<Row> {
  bulkPut(rows: Row[]): Promise<unknown>;
  bulkDelete(blocks: number[]): Promise<unknown>;
}

export async function writeBlocks(
  { rows }: Blocks,
  textTable: BlockTable<BlockRow>,
  wordTable: BlockTable<BlockWordsRow>,
): Promise<void> {
  const filled = rows.filter(({ texts }) => texts.length > 0);
  const emptied = rows.filter(({ texts }) => texts.length === 0).map(({ block }) => block);
  await Promise.all([
    textTable.bulkPut(filled),
    wordTable.bulkPut(filled.map(wordsRowOf)),
    textTable.bulkDelete(emptied),
    wordTable.bulkDelete(emptied),
  ]);
}
