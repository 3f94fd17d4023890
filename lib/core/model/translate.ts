import type { WordTable } from "./word-table.ts";

export interface Translation {
  /** English words with their counts, commonest first. */
  counts: [word: string, count: number][];
  /** The text's own word that adds most to an English one. */
  sourceOf(english: string): string;
}

/** Carries a text's counted words into English. */
export function translate(
  table: WordTable,
  words: Iterable<readonly [word: string, count: number]>,
): Translation {
  const found = new Map<string, { count: number; source: string; most: number }>();
  for (const [word, count] of words) {
    for (const [english, weight] of table.glossesOf(word)) {
      const entry = found.get(english) ?? { count: 0, source: word, most: 0 };
      const added = count * weight;
      entry.count += added;
      if (added > entry.most) Object.assign(entry, { source: word, most: added });
      found.set(english, entry);
    }
  }
  return {
    counts: [...found]
      .map(([english, { count }]): [string, number] => [english, count])
      .sort((a, b) => b[1] - a[1]),
    sourceOf: (english) => found.get(english)?.source ?? english,
  };
}
