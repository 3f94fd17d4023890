import { wordsOf } from "../text/words.ts";
import { type Page, type PageText, TAG_CLASSES } from "./page.ts";

const NO_COUNTS = TAG_CLASSES.map(() => 0);

export function countWords({ passages, ...page }: PageText): Page {
  const byWord = new Map<string, number[]>();
  for (const [text, tagClass, share] of passages) {
    for (const word of wordsOf(text)) {
      let counts = byWord.get(word);
      if (!counts) {
        counts = NO_COUNTS.slice();
        byWord.set(word, counts);
      }
      counts[tagClass] += share;
    }
  }
  return { ...page, words: [...byWord] };
}
