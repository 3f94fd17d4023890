import type { Arrays, Section } from "../../core/packed/section.ts";
import { firstNotBefore } from "../../core/packed/strings.ts";
import { hashOf } from "./name-table.ts";

/** All names are keys, as `nameKey` makes them. */
export interface OtherMeaningsData {
  /** Things and people that are named like a place: "boston terrier", "paris hilton". */
  phrases: string[];
  givenNames: string[];
  surnames: string[];
  words: { language: string; key: string; zipf: number }[];
}

/** Zipf frequencies are kept in tenths. */
const ZIPF_STEPS = 10;

const sortedHashes = (keys: string[]): Uint32Array => Uint32Array.from(new Set(keys.map(hashOf))).sort();

export function packOtherMeanings({ phrases, givenNames, surnames, words }: OtherMeaningsData): Arrays {
  // Of words that differ only in their accents, the commonest comes last and stays.
  const rising = words.toSorted((a, b) => a.zipf - b.zipf);
  const zipfs = new Map(rising.map(({ language, key, zipf }) => [hashOf(`${language} ${key}`), zipf]));
  const hashes = Uint32Array.from(zipfs.keys()).sort();
  return {
    phrases: sortedHashes(phrases),
    givenNames: sortedHashes(givenNames),
    surnames: sortedHashes(surnames),
    words: hashes,
    zipfs: Uint8Array.from(hashes, (hash) => Math.round((zipfs.get(hash) ?? 0) * ZIPF_STEPS)),
  };
}

/** What else the name of a place may be: a word, a person, a dog or a dish. */
export class OtherMeanings {
  readonly #section: Section;

  constructor(section: Section) {
    this.#section = section;
  }

  isPhrase(key: string): boolean {
    return this.#find("phrases", key) !== undefined;
  }

  isGivenName(key: string): boolean {
    return this.#find("givenNames", key) !== undefined;
  }

  isSurname(key: string): boolean {
    return this.#find("surnames", key) !== undefined;
  }

  /** The share of a language's running words that are this one, if it is common. */
  frequencyOf(key: string, language: string): number | undefined {
    const row = this.#find("words", `${language} ${key}`);
    return row === undefined ? undefined : 10 ** (this.#section.array("zipfs", "u8")[row] / ZIPF_STEPS - 9);
  }

  #find(list: string, key: string): number | undefined {
    const [hashes, hash] = [this.#section.array(list, "u32"), hashOf(key)];
    const row = firstNotBefore(0, hashes.length, (each) => hashes[each] < hash);
    return hashes[row] === hash ? row : undefined;
  }
}
