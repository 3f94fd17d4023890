import type { Arrays, Section } from "../packed/section.ts";
import { packStrings, Strings } from "../packed/strings.ts";

export const VARIANTS_SECTION = "variants";

/**
 * The "variants" section: WordNet's synonyms and hyponyms of category titles, turned inside out.
 * Row `n` of the sorted "variants" stands for the titles in row `n` of "titles". All are keys, as `keyOf` makes them.
 */
export function packVariants(titlesByVariant: ReadonlyMap<string, string[]>): Arrays {
  const variants = [...titlesByVariant.keys()].sort();
  const titles = variants.map((variant) => titlesByVariant.get(variant)?.join("|") ?? "");
  return { ...packStrings("variants", variants), ...packStrings("titles", titles) };
}

export class Variants {
  readonly #variants: Strings;
  readonly #titles: Strings;

  constructor(section: Section) {
    this.#variants = new Strings(section, "variants");
    this.#titles = new Strings(section, "titles");
  }

  /** The titles of which this is a synonym or a hyponym. */
  titlesOf(key: string): string[] {
    const row = this.#variants.find(key);
    return row === undefined ? [] : this.#titles.at(row).split("|");
  }
}
