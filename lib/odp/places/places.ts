import { isAlphabetLevel, nameOf } from "../../core/tree/path.ts";
import type { Tree } from "../../core/tree/tree.ts";
import { countryCodeOf } from "./countries.ts";
import { mentionsIn, nameKey } from "./mentions.ts";

/** The topics of the Regional template, which every place repeats. No place lies below one. */
const TOPIC =
  /^(?:Arts_and|Business_and|Chats_and|Guides_and|Maps_and|News_and|Recreation_and|Science_and|Society_and|Travel_and)_|^(?:Accommodation|Agriculture|Associations|Directories|Education|Employment|Government|Health|Lodging|Organi[sz]ations|Property|Real_Estate|Restaurants\w*|Shopping|Transport|Transportation|Weather)$/;
/** Levels that only group places: "Localities", "Autonomous_Communities". */
const GROUPING =
  /^Islands$|(?:Areas|Cantons|Communities|Counties|Departments|Districts|Governorates|Localities|Municipalities|Neighbou?rhoods|Parishes|Prefectures|Provinces|Regions|States|Suburbs|Territories)$/;
/** What the directory adds to a name and people leave out: "Limassol_District", "Copenhagen,_City_of". */
const KIND_OF_PLACE = /(?:,_\w+_of|_(?:City|County|District|Oblast|Prefecture|Province|Region))$/;

/** The places below a category by `nameKey`. */
type Gazetteer = Map<string, number[]>;

const gazetteers = new WeakMap<Tree, Map<number, Gazetteer>>();

/** A country's category under Regional. */
export function findCountry(tree: Tree, code: string): number | undefined {
  const regional = tree.find("Regional");
  const continents = regional === undefined ? [] : tree.childrenOf(regional);
  return continents
    .flatMap((continent) => tree.childrenOf(continent))
    .find((category) => countryCodeOf(tree.nameOf(category)) === code);
}

export function findState(tree: Tree, country: number, state: string): number | undefined {
  return tree.childrenOf(country).find((category) => nameKey(tree.nameOf(category)) === nameKey(state));
}

/**
 * The deepest place in or below `area` that a text names. When it names several, or one name that several
 * places have, that is the smallest place which holds them all: where the directory lists such a site.
 */
export function deepestPlace(tree: Tree, area: number, text: string): number {
  // "New York" has named the state already, and does not name its city too.
  const mentions = mentionsIn(text, gazetteerOf(tree, area)).filter(
    ({ value }) => value !== gazetteerOf(tree, area).get(nameKey(tree.nameOf(area))),
  );
  const cued = mentions.filter(({ isCued }) => isCued);
  const names = [...new Set((cued.length > 0 ? cued : mentions).map(({ value }) => value))];
  const support = (place: number): number =>
    names.filter((places) => places.some((each) => tree.holds(each, place))).length;
  const most = Math.max(...names.flat().map(support));
  const best = names.flat().filter((place) => support(place) === most);
  const deepest = best.filter((place) => !best.some((other) => other !== place && tree.holds(place, other)));
  if (deepest.length === 0) return area;
  return (
    tree
      .lineageOf(deepest[0])
      .findLast(
        (outer) => isPlaceName(tree.nameOf(outer)) && deepest.every((place) => tree.holds(outer, place)),
      ) ?? area
  );
}

/** Whether a text has an address that names a place in `area` and closes with the place around it: "Ilkley, West Yorkshire". */
export function hasAddressIn(tree: Tree, area: number, text: string): boolean {
  const mentions = mentionsIn(text, gazetteerOf(tree, area));
  const holdsAny = (outer: number, places: number[]): boolean =>
    places.some((place) => place !== outer && tree.holds(outer, place));
  return mentions.some(
    ({ value, closesAddress }, place) =>
      closesAddress && place > 0 && value.some((outer) => holdsAny(outer, mentions[place - 1].value)),
  );
}

/** The place that a Regional category is in or is about: its path up to its first topic. */
export function placeOfPath(path: string): string {
  const names = path.split("/");
  const topic = names.findIndex((name) => TOPIC.test(name));
  return names.slice(0, topic < 0 ? undefined : topic).join("/");
}

export function isPlace(path: string): boolean {
  return placeOfPath(path) === path && isPlaceName(nameOf(path));
}

function isPlaceName(name: string): boolean {
  return name === "United_States" || !(GROUPING.test(name) || isAlphabetLevel(name));
}

function gazetteerOf(tree: Tree, area: number): Gazetteer {
  const known = gazetteers.get(tree) ?? new Map<number, Gazetteer>();
  gazetteers.set(tree, known);
  const gazetteer = known.get(area) ?? listPlaces(tree, area);
  known.set(area, gazetteer);
  return gazetteer;
}

function listPlaces(tree: Tree, area: number): Gazetteer {
  const gazetteer: Gazetteer = new Map();
  const counties: number[] = [];
  for (let category = area + 1; category < tree.ends[area]; category++) {
    const name = tree.nameOf(category);
    if (TOPIC.test(name)) category = tree.ends[category] - 1;
    else if (tree.nameOf(tree.parents[category]) === "Counties" && isPlaceName(name)) counties.push(category);
    else if (isPlaceName(name)) {
      for (const key of new Set([name, name.replace(KIND_OF_PLACE, "")].map(nameKey))) {
        gazetteer.set(key, [...(gazetteer.get(key) ?? []), category]);
      }
    }
  }
  // Where a town and a county share a name, the bare name means the town.
  const towns = new Set(gazetteer.keys());
  for (const county of counties) {
    const bare = nameKey(tree.nameOf(county).replace(KIND_OF_PLACE, ""));
    for (const key of [bare, `${bare} county`].filter((each) => !towns.has(each))) {
      gazetteer.set(key, [...(gazetteer.get(key) ?? []), county]);
    }
  }
  return gazetteer;
}
