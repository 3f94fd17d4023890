import MurmurHash3 from "imurmurhash";
import { urlKey } from "../../core/url/url.ts";

/** Slots to begin with. They double whenever three quarters are taken. */
const FIRST_SLOTS = 1024;

/**
 * Tells which addresses are copies of one page: those that differ only in scheme, `www`, tracking parameters, an anchor
 * and the like. It keeps 64 bits of each, so a million addresses take 25 MB.
 */
export class Copies {
  /** An open-addressed hash table. A slot has the two halves of a hash, and the first copy's number plus one. */
  #slots = new Uint32Array(3 * FIRST_SLOTS);
  #taken = 0;

  /** Notes that this row has this address. Gives the number of the first row with the same page, if that was another. */
  firstOf(url: string, number: number): number | undefined {
    const key = urlKey(url);
    return key ? this.firstOfKey(key, number) : undefined;
  }

  /** The same for any text that stands for a page, such as a digest of its words. */
  firstOfKey(key: string, number: number): number | undefined {
    const known = this.#put(MurmurHash3(key, 1).result(), MurmurHash3(key, 2).result(), number + 1);
    if (known > 0) return known - 1;
    if (4 * ++this.#taken > this.#slots.length) this.#grow();
    return undefined;
  }

  /** Gives what the hash's slot held before, or 0. */
  #put(low: number, high: number, value: number): number {
    const slots = this.#slots;
    let at = 3 * (low % (slots.length / 3));
    while (slots[at + 2] > 0 && (slots[at] !== low || slots[at + 1] !== high)) at = (at + 3) % slots.length;
    const known = slots[at + 2];
    if (known === 0) slots.set([low, high, value], at);
    return known;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Uint32Array(2 * old.length);
    for (let at = 0; at < old.length; at += 3)
      if (old[at + 2] > 0) this.#put(old[at], old[at + 1], old[at + 2]);
  }
}
