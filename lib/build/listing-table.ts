import { Listings, packListings } from "../core/index/listings.ts";
import { packSection, Section } from "../core/packed/section.ts";
import { urlKey } from "../core/url/url.ts";
import { GrowingArray, groupByKey } from "./growing-array.ts";
import type { CategoriesOf } from "./source.ts";
import { StringList } from "./string-list.ts";

/** Listings, a row each. An excluded site has its hash, so it is still "listed in", but an empty key. */
export interface ListingRows {
  categories: Uint32Array;
  hashes: Float64Array;
  keys: Keys;
}

export interface Keys {
  length: number;
  at(row: number): string;
}

/** The listings that the first pass has met, by category number. */
export class ListingTable {
  readonly #categories = new GrowingArray(Uint32Array);
  readonly #hashes = new GrowingArray(Float64Array);
  readonly #keys = new StringList();

  add(category: number, hash: number, key: string): void {
    this.#categories.push(category);
    this.#hashes.push(hash);
    this.#keys.push(key);
  }

  /** Finds a URL among the listings so far. `paths` has a path for each category number. */
  lookUp(paths: StringList): CategoriesOf {
    const packed = packListings(this.#hashes.values, this.#categories.values, paths.length);
    const listings = new Listings(new Section("listings", packSection(packed)));
    return (url) => [...new Set(listings.categoriesOf(urlKey(url) ?? "").map((number) => paths.at(number)))];
  }

  /** The rows under the tree's ids, and in their order. A site that two sources list in one category comes once. */
  distinctRows(treeIds: Uint32Array, treeSize: number): ListingRows {
    const categories = this.#categories.values.map((number) => treeIds[number]);
    const hashes = this.#hashes.values;
    const { order } = groupByKey(categories, treeSize);
    let seen = new Set<number>();
    const rows = order.filter((row, place) => {
      if (categories[row] !== categories[order[place - 1]]) seen = new Set();
      return !seen.has(hashes[row]) && seen.add(hashes[row]);
    });
    return {
      categories: rows.map((row) => categories[row]),
      hashes: new Float64Array(rows).map((row) => hashes[row]),
      keys: keysAt(rows, this.#keys),
    };
  }
}

/** A function of its own, so that what it returns keeps no more of the table alive than the keys. */
function keysAt(rows: Uint32Array, keys: StringList): Keys {
  return { length: rows.length, at: (row) => keys.at(rows[row]) };
}
