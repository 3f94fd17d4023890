import MurmurHash3 from "imurmurhash";
import type { Arrays, Section } from "../packed/section.ts";

/**
 * The "listings" section: which categories list a URL, without the URLs.
 *
 * A URL key has a 42-bit hash. Its top 18 bits pick a bucket, rows `starts[bucket]…starts[bucket + 1]`.
 * A row holds the other 24 bits, as `checks` (16) and `moreChecks` (8), and a category id of `idBits` bits
 * in the bit-packed `categories`. With two million rows, one unlisted key in two million finds a match.
 */
const BUCKETS = 2 ** 18;
const CHECKS = 2 ** 24;

/** Chromium escapes "|" and "^" in a path, and Node 20 does not. An index must mean the same in both. */
function unescapePath(key: string): string {
  return key.replace(/^[^?#]*/, (path) => path.replaceAll("%7c", "|").replaceAll("%5e", "^"));
}

export function hashOfKey(written: string): number {
  const key = written.includes("%") ? unescapePath(written) : written;
  return MurmurHash3(key, 1).result() * 2 ** 10 + (MurmurHash3(key, 2).result() >>> 22);
}

export function packListings(
  hashes: ArrayLike<number>,
  categories: ArrayLike<number>,
  treeSize: number,
): Arrays {
  const order = Uint32Array.from({ length: hashes.length }, (_, row) => row);
  order.sort((a, b) => hashes[a] - hashes[b] || categories[a] - categories[b]);
  const rows = order.filter(
    (row, place) =>
      place === 0 ||
      hashes[row] !== hashes[order[place - 1]] ||
      categories[row] !== categories[order[place - 1]],
  );

  const idBits = Math.max(1, Math.ceil(Math.log2(treeSize)));
  const starts = new Uint32Array(BUCKETS + 1);
  const checks = new Uint16Array(rows.length);
  const moreChecks = new Uint8Array(rows.length);
  const ids = new DataView(new ArrayBuffer(Math.ceil((rows.length * idBits) / 8) + 4));
  rows.forEach((row, place) => {
    starts[Math.floor(hashes[row] / CHECKS) + 1]++;
    checks[place] = (hashes[row] % CHECKS) >>> 8;
    moreChecks[place] = hashes[row] % 256;
    const bit = place * idBits;
    ids.setUint32(bit >>> 3, ids.getUint32(bit >>> 3, true) | (categories[row] << (bit & 7)), true);
  });
  for (let bucket = 0; bucket < BUCKETS; bucket++) starts[bucket + 1] += starts[bucket];
  return {
    starts,
    checks,
    moreChecks,
    idBits: Uint8Array.of(idBits),
    categories: new Uint8Array(ids.buffer),
  };
}

export class Listings {
  readonly #starts: Uint32Array;
  readonly #checks: Uint16Array;
  readonly #moreChecks: Uint8Array;
  readonly #idBits: number;
  readonly #ids: DataView;

  constructor(section: Section) {
    this.#starts = section.array("starts", "u32");
    this.#checks = section.array("checks", "u16");
    this.#moreChecks = section.array("moreChecks", "u8");
    this.#idBits = section.array("idBits", "u8")[0];
    const ids = section.array("categories", "u8");
    this.#ids = new DataView(ids.buffer, ids.byteOffset, ids.length);
  }

  /** The categories that list exactly this URL key. */
  categoriesOf(key: string): number[] {
    const hash = hashOfKey(key);
    const bucket = Math.floor(hash / CHECKS);
    const categories: number[] = [];
    for (let row = this.#starts[bucket]; row < this.#starts[bucket + 1]; row++) {
      if (this.#checks[row] * 256 + this.#moreChecks[row] !== hash % CHECKS) continue;
      const bit = row * this.#idBits;
      categories.push((this.#ids.getUint32(bit >>> 3, true) >>> (bit & 7)) & (2 ** this.#idBits - 1));
    }
    return categories;
  }
}
