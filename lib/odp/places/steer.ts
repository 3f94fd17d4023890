import { type Belief, beliefOf, mixBeliefs } from "../../core/classify/belief.ts";
import { pickPaths } from "../../core/classify/suggest.ts";
import type { Index } from "../../core/index/open-index.ts";
import { addWeight } from "../../core/text/sums.ts";
import { isWithin, parentOf, readable } from "../../core/tree/path.ts";
import type { Tree } from "../../core/tree/tree.ts";
import { languageOfPath } from "../tree/languages.ts";
import { countryCodeOf, STATES } from "./countries.ts";
import { groupOf } from "./levels.ts";
import type { Location } from "./locate.ts";
import { bareName, nameKey } from "./mentions.ts";

const CONTINENT = /^(?:Africa|Asia|Caribbean|Europe|Middle_East|Oceania|(?:Central|North|South)_America)$/;
/** Place levels that name no continent. Football has its own. */
const OTHER_PLACE_LEVEL = /\/(?:AFC|CAF|CONCACAF|CONMEBOL|OFC|UEFA|By_Country|By_Region)\//;
/** A level sorts by country or state if it has this many. One alone may be a bird or a person. */
const FEWEST_PLACES = 2;
/** A path with less chance is never suggested, so it is not worth a walk through the tree. */
const LEAST_CHANCE = 0.0002;

/** Where a site is, as the names of a topic's place levels would say it. */
interface Home {
  country: string;
  /** From the continent down, by `nameKey`. */
  keys: string[];
  /** All of its country, if its own is known. */
  states: string[];
}

/** Whether one of a belief's suggestions lies in some place. */
export function suggestsPlaces({ rules }: Index, belief: Belief): boolean {
  return pickPaths(belief).some((path) => rules.sortsByPlace(path) || OTHER_PLACE_LEVEL.test(path));
}

/**
 * Brings the place levels of a belief in line with where the site is. The chance of another country or state moves to
 * the site's own, or to the topic above the places if the tree lacks that. No chance moves out of `within`.
 */
export function steer(index: Index, belief: Belief, location: Location, within = ""): Belief {
  const { country, places = [], isLocal } = location;
  if (!country) return isLocal ? towardsLikelyPlace(index, belief, location, within) : belief;
  if (!(isLocal || suggestsPlaces(index, belief))) return belief;
  const { tree, rules } = index;
  const keys = places.map((name) => nameKey(bareName(readable(name))));
  const states = Object.values(STATES[country] ?? {}).map(nameKey);
  const home = { country, keys, states: keys.some((key) => states.includes(key)) ? states : [] };

  function steered(path: string): string {
    const category = tree.find(path);
    if (category === undefined) return path;
    const language = languageOfPath(path) ?? "en";
    const astray = tree.lineageOf(category).find((each) => isElsewhere(tree, each, home, language));
    // A topic that is not sorted by place yet stays as it is, unless the site is local.
    if (astray === undefined && !isLocal && !rules.sortsByPlace(path)) return path;
    const target = tree.pathOf(descend(tree, astray === undefined ? category : tree.parents[astray], keys));
    return isWithin(target, within) ? target : path;
  }

  return moved(belief, steered);
}

/** A local site may be in one of several countries, but not in whichever town its topic's words happen to suit. */
function towardsLikelyPlace(
  { rules }: Index,
  belief: Belief,
  { regional: [best] }: Location,
  within: string,
): Belief {
  if (!best || !isWithin(best.path, within) || !isWithin(best.path, rules.placeRoot)) return belief;
  const movedTo = (target: string): Belief =>
    moved(belief, (path) => (isWithin(path, rules.placeRoot) ? target : path));
  const elsewhere = movedTo(rules.placeRoot);
  // No site is listed at the root itself.
  const root = elsewhere.get(rules.placeRoot);
  if (root) root.exact = 0;
  return mixBeliefs([
    [movedTo(best.path), best.confidence],
    [elsewhere, 1 - best.confidence],
  ]);
}

function moved(belief: Belief, targetOf: (path: string) => string): Belief {
  // A branch's chance is more than that of the paths which the belief names in it.
  const own = new Map(Array.from(belief, ([path, chance]) => [path, chance.within]));
  for (const [path, chance] of belief)
    if (own.has(parentOf(path))) addWeight(own, parentOf(path), -chance.within);
  const moves = Array.from(belief, ([path, chance]) => ({
    to: chance.within < LEAST_CHANCE ? path : targetOf(path),
    all: Math.max(chance.exact, own.get(path) ?? 0),
    exact: chance.exact,
  }));
  const result = beliefOf(moves.map(({ to, all }) => [to, all]));
  const exact = beliefOf(moves.map(({ to, exact }) => [to, exact]));
  for (const [path, chance] of result) chance.exact = exact.get(path)?.exact ?? 0;
  return result;
}

/** Whether a category is a continent, a country or a state that the site is not in. */
function isElsewhere(
  tree: Tree,
  category: number,
  { country, keys, states }: Home,
  language: string,
): boolean {
  const name = tree.nameOf(category);
  if (keys.includes(nameKey(name))) return false;
  const namesIn = (parent: number): string[] => tree.childrenOf(parent).map(tree.nameOf);
  // Topics differ on whether Turkey is in Europe.
  if (CONTINENT.test(name)) return !namesIn(category).some((child) => countryCodeOf(child) === country);
  const parent = tree.parents[category];
  const sortsBy = (isPlace: (name: string) => boolean): boolean =>
    isPlace(name) &&
    (CONTINENT.test(tree.nameOf(parent)) || namesIn(parent).filter(isPlace).length >= FEWEST_PLACES);
  // Below the site's own country, Georgia is a state.
  const isInCountry = countryCodeOf(tree.nameOf(parent), language) === country;
  if (states.includes(nameKey(name)) && (isInCountry || sortsBy((each) => states.includes(nameKey(each)))))
    return true;
  return (
    !isInCountry &&
    countryCodeOf(name, language) !== country &&
    sortsBy((each) => countryCodeOf(each, language) !== undefined)
  );
}

/** Follows the places with these keys down from a category. A topic's tree may leave any of them out. */
function descend(tree: Tree, category: number, keys: string[]): number {
  const rankOf = (child: number): number => keys.indexOf(nameKey(tree.nameOf(child)));
  const placesIn = (parent: number): number[] =>
    tree.childrenOf(parent).flatMap((child) => {
      const group = groupOf(tree.nameOf(child));
      // Below a topic's own letters lie bands and people, who may be named Boston.
      if (group === "letter") return groupOf(tree.nameOf(parent)) === "towns" ? placesIn(child) : [];
      return group ? placesIn(child) : rankOf(child) >= 0 ? [child] : [];
    });
  const [next] = placesIn(category).sort((a, b) => rankOf(a) - rankOf(b));
  return next === undefined ? category : descend(tree, next, keys.slice(rankOf(next) + 1));
}
