import type { Arrays, Section } from "../../core/packed/section.ts";
import { firstNotBefore, packStrings, Strings } from "../../core/packed/strings.ts";
import { hashOf, NameTable } from "./name-table.ts";
import { OtherMeanings } from "./other-meanings.ts";

export const GAZETTEER = "gazetteer";

/** A place's level. "State" and "county" stand for any country's first and second division. */
export const [COUNTRY, STATE, COUNTY, TOWN] = [0, 1, 2, 3];

export interface Country {
  /** By ISO 3166. */
  code: string;
  /** Commonest first. */
  languages: string[];
}

export interface GazetteerPlace {
  level: number;
  /** How many places hold it. That is less than its level if its county is not known. */
  depth: number;
  population: number;
  /** As `nameKey` makes them. Aliases are the rarer spellings, and those of other languages. */
  names: string[];
  aliases: string[];
  country?: Country;
}

/** Populations are kept in this many steps for each doubling. */
const SIZE_STEPS = 8;
const MOST_NAMES = 255;
const ALIAS_BIT = 1;

/**
 * The "gazetteer" section. A place is known by its row, and `places` lists them depth first. Each has a byte for its level
 * and four times its depth, a size, and a count of its entries in `names`. An entry is a name's hash, with the lowest bit set for an alias.
 */
export function packGazetteer(places: GazetteerPlace[]): Arrays {
  const entries = places.map(({ names, aliases }) => {
    const own = new Set(names.filter(Boolean).map(hashOf));
    const others = new Set(aliases.filter(Boolean).map(hashOf));
    const rest = [...others].filter((hash) => !own.has(hash)).map((hash) => hash + ALIAS_BIT);
    return [...own, ...rest].slice(0, MOST_NAMES);
  });
  const countries = places.flatMap(({ country }) =>
    country ? [[country.code, ...country.languages].join(" ")] : [],
  );
  return {
    levels: Uint8Array.from(places, ({ level, depth }) => level + 4 * depth),
    sizes: Uint8Array.from(places, ({ population }) => Math.round(SIZE_STEPS * Math.log2(population))),
    nameCounts: Uint8Array.from(entries, ({ length }) => length),
    names: Uint32Array.from(entries.flat()),
    ...packStrings("countries", countries),
  };
}

/** The world's countries, states, counties and towns, from GeoNames. It knows no directory. */
export class Gazetteer {
  readonly otherMeanings: OtherMeanings;
  readonly #levels: Uint8Array;
  readonly #sizes: Uint8Array;
  readonly #names: Uint32Array;
  readonly #table: NameTable;
  /** A country is its own parent. */
  readonly #parents: Uint32Array;
  /** Each row's first entry in `names`. */
  readonly #starts: Uint32Array;
  readonly #countries = new Map<number, Country>();

  constructor(section: Section) {
    this.otherMeanings = new OtherMeanings(section);
    this.#levels = section.array("levels", "u8");
    this.#sizes = section.array("sizes", "u8");
    this.#names = section.array("names", "u32");
    this.#table = new NameTable(this.#names);
    this.#parents = parentsOf(this.#levels);
    this.#starts = runningSums(section.array("nameCounts", "u8"));
    const countries = new Strings(section, "countries");
    for (let row = 0; row >= 0; row = this.#levels.indexOf(COUNTRY, row + 1)) {
      const [code, ...languages] = countries.at(this.#countries.size).split(" ");
      this.#countries.set(row, { code, languages });
    }
  }

  /** The places that have the name with this hash. */
  named(hash: number): { row: number; isAlias: boolean }[] {
    const starts = this.#starts;
    return this.#table.entriesOf(hash).map((entry) => ({
      row: firstNotBefore(0, starts.length, (row) => starts[row] <= entry) - 1,
      isAlias: (this.#names[entry] & ALIAS_BIT) !== 0,
    }));
  }

  namesOf(row: number): Uint32Array {
    return this.#names.subarray(this.#starts[row], this.#starts[row + 1]);
  }

  levelOf(row: number): number {
    return this.#levels[row] % 4;
  }

  populationOf(row: number): number {
    return 2 ** (this.#sizes[row] / SIZE_STEPS);
  }

  /** From its country down to the place itself. */
  lineageOf(row: number): number[] {
    return this.#parents[row] === row ? [row] : [...this.lineageOf(this.#parents[row]), row];
  }

  /** The first few towns of a county, which are its largest. */
  largestTownsOf(county: number, count: number): number[] {
    const rows = Array.from({ length: count }, (_, place) => county + 1 + place);
    return rows.filter((row) => this.#parents[row] === county);
  }

  countryOf(row: number): Country {
    return this.#countries.get(this.lineageOf(row)[0]) as Country;
  }

  rowOfCountry(code: string): number | undefined {
    for (const [row, country] of this.#countries) if (country.code === code) return row;
    return undefined;
  }
}

function parentsOf(levels: Uint8Array): Uint32Array {
  const parents = new Uint32Array(levels.length);
  const latestAtDepth = new Uint32Array(TOWN + 1);
  for (let row = 0; row < levels.length; row++) {
    const depth = levels[row] >> 2;
    parents[row] = depth === 0 ? row : latestAtDepth[depth - 1];
    latestAtDepth[depth] = row;
  }
  return parents;
}

function runningSums(counts: Uint8Array): Uint32Array {
  const sums = new Uint32Array(counts.length + 1);
  for (let row = 0; row < counts.length; row++) sums[row + 1] = sums[row] + counts[row];
  return sums;
}
