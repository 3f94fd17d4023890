import { wordsOf } from "../text/words.ts";
import { TAG_CLASSES, type WordCounts } from "./page.ts";

const NO_COUNTS = TAG_CLASSES.map(() => 0);

/** Counts words by tag class. */
export class WordCounter {
  readonly #counts = new Map<string, number[]>();

  /** `tagClass` is a place in `TAG_CLASSES`; `share` is how much each occurrence counts. */
  add(text: string, tagClass: number, share = 1): void {
    const words = wordsOf(text);
    for (let place = 0; place < words.length; place++) {
      let counts = this.#counts.get(words[place]);
      if (!counts) {
        counts = NO_COUNTS.slice();
        this.#counts.set(words[place], counts);
      }
      counts[tagClass] += share;
    }
  }

  toList(): WordCounts[] {
    return [...this.#counts];
  }
}
