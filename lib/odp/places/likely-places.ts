import type { Page } from "../../core/pageparse/page.ts";
import { parseWebUrl } from "../../core/url/url.ts";
import type { Atlas, Place } from "./atlas.ts";
import { addressClues, asLine, type Clue, domainClues, phoneClues, textOf } from "./clues.ts";
import { COUNTY, TOWN } from "./gazetteer.ts";
import { groupOf } from "./levels.ts";
import { nameKey } from "./mentions.ts";
import { nameClues } from "./name-clues.ts";
import { audienceOf, WORLD_AUDIENCE } from "./prior.ts";

/** The odds of a name without a cue, in a text that is surely not local and in one that surely is. */
const BARE_ODDS = { least: 0.4, most: 8 };
/** What is left of them if the title or the description sets another name up as a place. */
const BARE_SHARE_BESIDE_A_CUE = 0.1;
/** A page's body names many places in passing, so a name there has this share of its odds in the title. */
const BODY_SHARE = { least: 0.05, most: 0.4 };
/** Repeating a clue raises its odds to at most this many times those of its best occurrence. */
const MOST_REPEATS = 3;
/** A name with lower odds changes nothing. */
const LEAST_ODDS = 0.005;
/** Weighing takes time with the square of their number, and a list of branches names hundreds of towns. */
const MOST_CLUES = 30;
/** A phone number without a country code is tried in this many of the likeliest countries. */
const MOST_COUNTRIES = 4;
/** A site serves two named towns if the second has this share of the first one's chance. */
const LEAST_SHARE_OF_SECOND_TOWN = 0.4;

/** A page names too many places for one to be its own if the best, with its namesakes, has less chance than this. */
const LEAST_CHANCE_OF_BEST = 0.3;
/** The state or country that holds this much of the chance then stands for them all. */
const LEAST_CHANCE_OF_HOLDER = 0.75;

export interface LikelyPlace {
  place: Place;
  chance: number;
  /** What speaks for it. */
  clues: Clue[];
}

export interface Sighting {
  page: Page;
  url: string;
  language: string;
  /** The chance that the site is local, going by its words alone. */
  localChance: number;
}

/** Where a site may be, likeliest first. What the chances leave of 1 is the chance that the page does not say. */
export function likelyPlaces(atlas: Atlas, { page, url, language, localChance }: Sighting): LikelyPlace[] {
  const between = ({ least, most }: typeof BARE_ODDS, share: number): number =>
    least + (most - least) * share;
  const bareOdds = between(BARE_ODDS, localChance ** 2);
  // A firm that is called Lund and nothing else is seldom in Lund.
  const brands = [page.siteName, ...(parseWebUrl(url)?.hostname.split(".") ?? [])].map(nameKey);
  const namesIn = (part: string, share: number): Clue[] =>
    nameClues(atlas, asLine(part), { language, bareOdds })
      .filter(({ isBare, name = "" }) => !(isBare && brands.includes(nameKey(name))))
      .map((clue) => ({
        ...clue,
        odds: share * clue.odds,
      }));
  const declared = (page.addresses ?? []).flatMap((line) =>
    nameClues(atlas, line, { language, bareOdds, isAddress: true }),
  );
  const text = textOf(page);
  const clues = withBareNamesLowered([
    ...[page.title, page.description]
      .flatMap((part) => namesIn(part, 1))
      .map((clue) => ({ ...clue, isInSummary: true })),
    ...[page.opening, page.closing].flatMap((part) => namesIn(part, between(BODY_SHARE, localChance))),
    ...declared,
    ...addressClues(atlas, text),
    ...domainClues(atlas, url),
  ]);
  const ranked = weigh(atlas, clues, language);
  const countries = [...new Set(ranked.map(({ place }) => atlas.countryOf(place)))].slice(0, MOST_COUNTRIES);
  const phones = phoneClues(atlas, text, countries);
  return undivided(
    atlas,
    withSharedArea(atlas, phones.length > 0 ? weigh(atlas, [...clues, ...phones], language) : ranked),
  );
}

/**
 * Bayes' rule. A place starts with its share of the world's sites, beside 1 for "the page does not say". A clue that
 * points to it, or to a place that holds it, multiplies that by the clue's odds over the share of all that it points to.
 * So a lone name's odds are split among its namesakes by size, and clues that agree far outweigh those that do not.
 */
function weigh(atlas: Atlas, all: Clue[], language: string): LikelyPlace[] {
  const priorOf = (place: Place): number => audienceOf(atlas, place, language) / WORLD_AUDIENCE;
  const clues = merged(all.filter(({ places, odds }) => places.length > 0 && odds >= LEAST_ODDS))
    .sort((a, b) => b.odds - a.odds)
    .slice(0, MOST_CLUES);
  const lifts = clues.map(
    ({ places, odds }) => odds / places.reduce((sum, { place, share }) => sum + share * priorOf(place), 0),
  );
  const places = new Set(clues.flatMap((clue) => clue.places.map(({ place }) => place)));
  const scored = Array.from(places, (place) => {
    const shares = clues.map((clue) =>
      Math.max(...clue.places.map((each) => (atlas.holds(each.place, place) ? each.share : 0))),
    );
    const lift = shares.reduce((product, share, at) => product * (1 + share * lifts[at]), 1);
    // The part of the product that its own clues have no share in belongs to the places around it.
    const own = clues.reduce(
      (product, clue, at) =>
        clue.places.some((each) => each.place === place) ? product * (1 + shares[at] * lifts[at]) : product,
      1,
    );
    return {
      place,
      score: priorOf(place) * (lift - lift / own),
      clues: clues.filter((_, at) => shares[at] > 0),
    };
  });
  const total = scored.reduce((sum, { score }) => sum + score, 1);
  return scored
    .map(({ place, score, clues }) => ({ place, chance: score / total, clues }))
    .sort((a, b) => b.chance - a.chance);
}

/**
 * In "The Red Lion, a pub in Leeds", Red Lion is no town in Pennsylvania. And a bare name in a page's body only
 * narrows down what other clues say, since a heading may be "Queens" on a page about bees.
 */
function withBareNamesLowered(clues: Clue[]): Clue[] {
  if (
    clues.every(
      ({ isBare, isInSummary, places, odds }) =>
        (isBare && !isInSummary) || places.length === 0 || odds < LEAST_ODDS,
    )
  )
    return [];
  if (!clues.some(({ isBare, isInSummary, odds }) => isInSummary && !isBare && odds > 1)) return clues;
  return clues.map((clue) => (clue.isBare ? { ...clue, odds: clue.odds * BARE_SHARE_BESIDE_A_CUE } : clue));
}

/** A name that is said twice is one clue, and no coincidence. */
function merged(clues: Clue[]): Clue[] {
  const groups = new Map<string, Clue[]>();
  for (const clue of clues) {
    const key = `${clue.kind} ${clue.name?.toLowerCase().split(/,| [a-z]{2}$/)[0] ?? clue.places.map(({ place }) => place.id)}`;
    groups.set(key, [...(groups.get(key) ?? []), clue]);
  }
  return Array.from(groups.values(), (group) => {
    const [best] = group.sort((a, b) => b.odds - a.odds);
    const sum = group.reduce((total, { odds }) => total + odds, 0);
    const isInSummary = group.some((clue) => clue.isInSummary);
    return { ...best, isInSummary, odds: Math.min(sum, MOST_REPEATS * best.odds) };
  });
}

export function areNamesakes(a: LikelyPlace, b: LikelyPlace): boolean {
  const nameOf = ({ place, clues }: LikelyPlace): Clue | undefined => clueNaming(place, clues);
  return nameOf(a) !== undefined && nameOf(a) === nameOf(b);
}

/** The clue that names this very place, and not one around it. */
export function clueNaming(place: Place, clues: Clue[]): Clue | undefined {
  return clues.find(({ name, places }) => name && places.some((each) => each.place === place));
}

/** The chance of the best place together with its namesakes. */
export function chanceOfName(ranked: LikelyPlace[]): number {
  return ranked.reduce(
    (sum, each, rank) => sum + (rank === 0 || areNamesakes(ranked[0], each) ? each.chance : 0),
    0,
  );
}

function undivided(atlas: Atlas, ranked: LikelyPlace[]): LikelyPlace[] {
  const [best] = ranked;
  const chanceOf = (counts: (each: LikelyPlace) => boolean): number =>
    ranked.reduce((sum, each) => sum + (counts(each) ? each.chance : 0), 0);
  if (!best || chanceOfName(ranked) >= LEAST_CHANCE_OF_BEST) return ranked;
  const holders = best.place.rows.map((row) => {
    const place = atlas.placeAt(row);
    return { place, chance: chanceOf((each) => atlas.holds(place, each.place)), clues: best.clues };
  });
  return holders.filter(({ chance }) => chance >= LEAST_CHANCE_OF_HOLDER).slice(-1);
}

/** A site that names two towns alike is listed in the county that holds both, if one does. */
function withSharedArea(atlas: Atlas, ranked: LikelyPlace[]): LikelyPlace[] {
  const { tree } = atlas;
  const [first, second] = ranked;
  if (!second || second.chance < LEAST_SHARE_OF_SECOND_TOWN * first.chance) return ranked;
  const [a, b] = [first.place, second.place];
  if (areNamesakes(first, second) || a.level !== TOWN || b.level !== TOWN || a.category === undefined)
    return ranked;
  const row = a.rows.findLast((each) => b.rows.includes(each));
  const category = tree
    .lineageOf(a.category)
    .findLast((each) => !groupOf(tree.nameOf(each)) && tree.holds(each, b.category ?? atlas.root));
  const areas = [row === undefined ? undefined : atlas.placeAt(row), atlas.placeOf(category ?? atlas.root)];
  const [area] = areas.flatMap((each) => (each?.isListed ? [each] : [])).sort((x, y) => y.level - x.level);
  if (!area || area.level < COUNTY || area === a || area === b) return ranked;
  const inside = ranked.filter(({ place }) => atlas.holds(area, place));
  const chance = inside.reduce((sum, each) => sum + each.chance, 0);
  const clues = [...new Set([...first.clues, ...second.clues])];
  return [{ place: area, chance, clues }, ...ranked.filter((each) => !inside.includes(each))];
}
