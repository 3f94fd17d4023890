/** Names are kept as 31 bits of their FNV-1a hash. The lowest bit is free for the keeper's own use. */
export function hashOf(key: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
  return (hash << 1) >>> 0;
}

export const isSameName = (a: number, b: number): boolean => a >>> 1 === b >>> 1;

const BUCKET_BITS = 17;

/** Finds hashed names in a list of any order. It is filled several times quicker than a `Map`. */
export class NameTable {
  readonly #hashes: ArrayLike<number>;
  /** Both count from 1, so that 0 ends a chain. */
  readonly #firsts = new Uint32Array(1 << BUCKET_BITS);
  readonly #nexts: Uint32Array;

  constructor(hashes: ArrayLike<number>) {
    const firsts = this.#firsts;
    const nexts = new Uint32Array(hashes.length);
    for (let entry = hashes.length - 1; entry >= 0; entry--) {
      const bucket = hashes[entry] >>> (32 - BUCKET_BITS);
      nexts[entry] = firsts[bucket];
      firsts[bucket] = entry + 1;
    }
    this.#hashes = hashes;
    this.#nexts = nexts;
  }

  /** Where the list has this name. */
  entriesOf(hash: number): number[] {
    const entries: number[] = [];
    for (let next = this.#firsts[hash >>> (32 - BUCKET_BITS)]; next > 0; next = this.#nexts[next - 1]) {
      if (isSameName(this.#hashes[next - 1], hash)) entries.push(next - 1);
    }
    return entries;
  }
}
