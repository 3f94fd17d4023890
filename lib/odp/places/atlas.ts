import type { Index } from "../../core/index/open-index.ts";
import type { Names } from "../../core/index/tree-section.ts";
import { readable } from "../../core/tree/path.ts";
import type { Tree } from "../../core/tree/tree.ts";
import { worldBranchOf } from "../tree/languages.ts";
import { COUNTRY, COUNTY, GAZETTEER, Gazetteer, STATE, TOWN } from "./gazetteer.ts";
import { groupOf, isRegionalName } from "./levels.ts";
import { bareName, nameKey } from "./mentions.ts";
import { hashOf, NameTable } from "./name-table.ts";
import { isTopicName } from "./topic-names.ts";

/** In people: what a place that only the directory knows is taken to have, without and with places below it. */
const ASSUMED_POPULATION = { village: 300, area: 200_000 };
const LEAST_POPULATION_OF_A_CITY = 500_000;
/** A county that the directory lacks lies where this many of its largest towns do. */
const TOWNS_FOR_A_COUNTY = 4;

/** A place that the gazetteer knows, or the directory, or both. */
export interface Place {
  /** The same for the same place. */
  id: number;
  level: number;
  population: number;
  /** The gazetteer's rows from its country down, as far as they are known. */
  rows: number[];
  /** Its own category, or else that of the smallest place that holds it. */
  category?: number;
  /** The category is its own. */
  isListed: boolean;
}

const gazetteers = new WeakMap<object, Gazetteer>();
const atlases = new WeakMap<Tree, Map<string, Atlas>>();

/** The atlas of a language's Regional, if the index has one and the model has a gazetteer. */
export async function openAtlas({ tree, names, model }: Index, language: string): Promise<Atlas | undefined> {
  const root = rootOf(tree, language);
  const section = root === undefined ? undefined : await model.optional(GAZETTEER);
  if (root === undefined || !section) return undefined;
  const gazetteer = gazetteers.get(section) ?? new Gazetteer(section);
  gazetteers.set(section, gazetteer);
  const known = atlases.get(tree) ?? new Map<string, Atlas>();
  const atlas = known.get(language) ?? new Atlas(gazetteer, { tree, names }, root, language);
  atlases.set(tree, known.set(language, atlas));
  return atlas;
}

function rootOf(tree: Tree, language: string): number | undefined {
  if (language === "en") return tree.find("Regional");
  const branch = worldBranchOf(language);
  const top = branch === undefined ? undefined : tree.find(branch);
  return top === undefined
    ? undefined
    : tree.childrenOf(top).find((child) => isRegionalName(tree.nameOf(child)));
}

/**
 * The gazetteer matched to one Regional. A category and a row are the same place if they share a name and lie in the
 * same country and state. Only the places that a page names are matched, so any index will do, as it is.
 */
export class Atlas {
  readonly gazetteer: Gazetteer;
  readonly tree: Tree;
  readonly root: number;
  readonly language: string;
  /** The category of each entry in `#names`. */
  readonly #categories: number[];
  readonly #names: NameTable;
  readonly #rows = new Map<number, number | undefined>();
  readonly #places = new Map<number, Place>();

  constructor(
    gazetteer: Gazetteer,
    { tree, names }: Pick<Index, "tree" | "names">,
    root: number,
    language: string,
  ) {
    this.gazetteer = gazetteer;
    this.tree = tree;
    this.root = root;
    this.language = language;
    const { categories, hashes } = placesBelow(tree, names, root);
    this.#categories = categories;
    this.#names = new NameTable(hashes);
  }

  /** Whether any place has this name. */
  knows(key: string): boolean {
    const hash = hashOf(key);
    return this.gazetteer.named(hash).length > 0 || this.#names.entriesOf(hash).length > 0;
  }

  named(key: string): { place: Place; isAlias: boolean }[] {
    const hash = hashOf(key);
    const found = this.gazetteer
      .named(hash)
      .map(({ row, isAlias }) => ({ place: this.placeAt(row), isAlias }));
    for (const category of this.#categoriesNamed(hash)) {
      const place = this.placeOf(category);
      if (!place || found.some((each) => each.place === place)) continue;
      // "Springfield" is the town, and seldom the metro area that is named after it.
      const isNamedAfter = found.some(
        (each) => !each.isAlias && each.place.rows.includes(place.rows[place.rows.length - 1]),
      );
      // The gazetteer knows best how its own places are shortened, and "Bay" is not Bay City.
      const isShortened = place.id >= 0 && nameKey(this.tree.nameOf(category)) !== key;
      found.push({ place, isAlias: isShortened || (place.id < 0 && place.level === COUNTY && isNamedAfter) });
    }
    return found;
  }

  placeAt(row: number): Place {
    const { gazetteer } = this;
    let place = this.#places.get(row);
    if (!place) {
      const [rows, level] = [gazetteer.lineageOf(row), gazetteer.levelOf(row)];
      const own = this.#categoryOf(row);
      const category = own ?? this.#holderOf(rows);
      const isListed = category !== undefined && this.#categoriesOfNames(row).includes(category);
      place = { id: row, level, population: gazetteer.populationOf(row), rows, category, isListed };
      this.#places.set(row, place);
    }
    return place;
  }

  /** The place that a category stands for, unless it lies in no country. */
  placeOf(category: number): Place | undefined {
    const { tree } = this;
    const row = this.#rowOf(category);
    if (row !== undefined) return this.placeAt(row);
    const holder = this.#holdersOf(category).at(-1);
    if (holder === undefined) return undefined;
    const group = this.#groupAround(category);
    const holdsPlaces = tree.childrenOf(category).some((child) => !isTopicName(tree.nameOf(child)));
    const isArea = group === "areas" || (group === undefined && holdsPlaces);
    const place = this.#places.get(-category) ?? {
      id: -category,
      level: isArea ? COUNTY : TOWN,
      population: Math.min(
        ASSUMED_POPULATION[isArea ? "area" : "village"],
        this.gazetteer.populationOf(holder),
      ),
      rows: this.gazetteer.lineageOf(holder),
      category,
      isListed: true,
    };
    this.#places.set(-category, place);
    return place;
  }

  /** Whether `inner` is `outer` or lies in it, by the gazetteer or by the directory. */
  holds(outer: Place, inner: Place): boolean {
    if (outer === inner || inner.rows.includes(outer.id)) return true;
    if (!outer.isListed || outer.category === undefined || inner.category === undefined) return false;
    return outer.category === inner.category
      ? outer.level < inner.level
      : this.tree.holds(outer.category, inner.category);
  }

  countryOf({ rows }: Place): string {
    return this.gazetteer.countryOf(rows[0]).code;
  }

  #categoriesNamed(hash: number): number[] {
    return this.#names.entriesOf(hash).map((entry) => this.#categories[entry]);
  }

  #categoriesOfNames(row: number): number[] {
    return [
      ...new Set(Array.from(this.gazetteer.namesOf(row)).flatMap((hash) => this.#categoriesNamed(hash))),
    ];
  }

  /** Of several, "Salem" comes before "Salem,_Town_of", and a full category before a stray copy of it. */
  #categoryOf(row: number): number | undefined {
    const { tree, gazetteer } = this;
    const country =
      gazetteer.levelOf(row) === COUNTRY ? undefined : this.placeAt(gazetteer.lineageOf(row)[0]).category;
    const mayBe = (category: number): boolean =>
      this.language !== "en" || country === undefined || tree.holds(country, category);
    const forms = (category: number): number => hashesOf(tree.nameOf(category)).length;
    return this.#categoriesOfNames(row)
      .filter((category) => mayBe(category) && this.#rowOf(category) === row)
      .sort((a, b) => forms(a) - forms(b) || tree.ends[b] - b - (tree.ends[a] - a))[0];
  }

  #holderOf(rows: number[]): number | undefined {
    if (rows.length === 1) return undefined;
    const { tree, gazetteer } = this;
    const around = this.placeAt(rows[rows.length - 2]).category;
    const row = rows[rows.length - 1];
    if (gazetteer.levelOf(row) === TOWN) return this.#areaNamedAfter(row, rows[1]) ?? around;
    if (gazetteer.levelOf(row) === STATE) return around;
    // England's boroughs lie in counties that only the directory has.
    const towns = gazetteer
      .largestTownsOf(row, TOWNS_FOR_A_COUNTY)
      .flatMap((town) => this.#categoryOf(town) ?? []);
    const shared = tree
      .lineageOf(tree.parents[towns[0] ?? this.root])
      .findLast((outer) => !groupOf(tree.nameOf(outer)) && towns.every((town) => tree.holds(outer, town)));
    return towns.length > 0 && shared !== undefined && tree.holds(around ?? this.root, shared)
      ? shared
      : around;
  }

  /** The directory may have a city only as a metro area or a council. A small town's namesake is another place. */
  #areaNamedAfter(town: number, state: number): number | undefined {
    const isCity = this.gazetteer.populationOf(town) >= LEAST_POPULATION_OF_A_CITY;
    const isItsArea = (category: number): boolean =>
      this.#groupAround(category) === "areas" && (isCity || this.#rowOf(category) === undefined);
    return this.#categoriesOfNames(town).find(
      (category) => isItsArea(category) && this.#holdersOf(category).includes(state),
    );
  }

  /** The rows of the places above a category, from the top down. */
  #holdersOf(category: number): number[] {
    const above = this.tree.lineageOf(this.tree.parents[category]).slice(this.tree.depths[this.root]);
    return above.flatMap((each) => this.#rowOf(each) ?? []);
  }

  #groupAround(category: number): ReturnType<typeof groupOf> {
    const parent = this.tree.parents[category];
    const group = groupOf(this.tree.nameOf(parent));
    return group === "letter" ? this.#groupAround(parent) : group;
  }

  #rowOf(category: number): number | undefined {
    if (!this.#rows.has(category)) this.#rows.set(category, this.#match(category));
    return this.#rows.get(category);
  }

  #match(category: number): number | undefined {
    const { tree, gazetteer } = this;
    const name = tree.nameOf(category);
    if (groupOf(name)) return undefined;
    const holders = this.#holdersOf(category);
    const group = this.#groupAround(category);
    const frame = holders.filter((row) => gazetteer.levelOf(row) <= STATE);
    const holdsPlaces = (): boolean =>
      tree.childrenOf(category).some((child) => !isTopicName(tree.nameOf(child)));
    const isArea = group === "areas" || (group === undefined && (holders.length < 2 || holdsPlaces()));

    const fits = (row: number): boolean => {
      const level = gazetteer.levelOf(row);
      if (holders.length === 0) return this.#mayLead(category, row);
      if (level === COUNTRY || holders.includes(row) || (group && (level === TOWN) !== (group === "towns")))
        return false;
      const lineage = gazetteer.lineageOf(row);
      return frame.every((outer) => lineage.includes(outer));
    };
    const matches = hashesOf(name).flatMap((hash, form) =>
      gazetteer
        .named(hash)
        .filter(({ row }) => fits(row))
        .map(({ row, isAlias }) => {
          const level = gazetteer.levelOf(row);
          const agreement = gazetteer.lineageOf(row).filter((outer) => holders.includes(outer)).length;
          // What counts, the weightiest first. The gazetteer lists the larger of two equals first.
          return {
            row,
            order: [-agreement, isArea ? level : -level, form, Number(isAlias), -gazetteer.populationOf(row)],
          };
        }),
    );
    const compare = (a: number[], b: number[]): number =>
      a.map((each, at) => each - b[at]).find(Boolean) ?? 0;
    return matches.sort((a, b) => compare(a.order, b.order))[0]?.row;
  }

  /** A Regional starts with continents and countries. A language's own may start with the states where it is spoken. */
  #mayLead(category: number, row: number): boolean {
    const { tree, gazetteer, language } = this;
    const level = gazetteer.levelOf(row);
    if (tree.depths[category] > tree.depths[this.root] + (language === "en" ? 2 : 3)) return false;
    const isSpoken = language !== "en" && gazetteer.countryOf(row).languages.includes(language);
    return level === COUNTRY || (level === STATE && isSpoken);
  }
}

/** An entry for each form of each place's name. A click waits for this, so a name that repeats is read once. */
function placesBelow(tree: Tree, { ids }: Names, root: number): { categories: number[]; hashes: number[] } {
  const [categories, hashes]: number[][] = [[], []];
  const known = new Map<number, number[] | "topic">();
  for (let category = root + 1; category < tree.ends[root]; category++) {
    let forms = known.get(ids[category]);
    if (!forms) {
      const name = tree.nameOf(category);
      forms = isTopicName(name) ? "topic" : groupOf(name) ? [] : hashesOf(name);
      known.set(ids[category], forms);
    }
    if (forms === "topic") category = tree.ends[category] - 1;
    else {
      for (let form = 0; form < forms.length; form++) {
        hashes.push(forms[form]);
        categories.push(category);
      }
    }
  }
  return { categories, hashes };
}

/** A category's name as it is, and as people shorten it. */
function hashesOf(name: string): number[] {
  if (!name.includes("_")) return [hashOf(nameKey(name))];
  const spaced = readable(name);
  const bare = bareName(spaced).replace(/ (?:City|CBD)$/, "");
  return (bare === spaced ? [spaced] : [spaced, bare]).map((form) => hashOf(nameKey(form)));
}
