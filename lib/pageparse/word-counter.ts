import { wordsOf } from "../text/words.ts";
import { TAG_CLASSES, type WordCounts } from "./page.ts";

/** Counts words by tag class. */
export class WordCounter {
  readonly #counts = new Map<string, number[]>();

  /** `tagClass` is a place in `TAG_CLASSES`; `share` is how much each occurrence counts. */
  add(text: string, tagClass: number, share = 1): void {
    for (const word of wordsOf(text)) {
      let counts = this.#counts.get(word);
      if (!counts) {
        counts = new Array<number>(TAG_CLASSES.length).fill(0);
        this.#counts.set(word, counts);
      }
      counts[tagClass] += share;
    }
  }

  toList(): WordCounts[] {
    return [...this.#counts];
  }
}
