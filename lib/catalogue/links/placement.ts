import { type Belief, chanceWithin, mixBeliefs } from "../../core/classify/belief.ts";
import { answerOf, pickPaths } from "../../core/classify/suggest.ts";
import { addWeight } from "../../core/text/sums.ts";
import { cutPath, depthOf, isWithin, lineageOf } from "../../core/tree/path.ts";
import { publisherOf } from "../../core/url/platforms.ts";
import { beliefOfChances } from "./chances.ts";
import type { Context, Link, Odds } from "./link.ts";

/** An editor's listing outweighs ten sites that merely link. Set by judgement: no data has both. */
const LISTING_WEIGHT = 10;
/** A link is doubtful unless Clew is sure of this many levels, which is also what `clew eval` calls answered. */
const SURE_DEPTH = 2;
/** The chances that a folder needs. They are not the model's, or a new model would move links that are filed. */
const FILING_THRESHOLDS = { toLevelTwo: 0.62, deeper: 0.8 };

export interface Placement {
  /** Empty if nothing is known. */
  category: string;
  /** Its other categories, if the directory lists it in several. */
  alsoIn?: string[];
  /** The chance that the link belongs in or below `category`; 1 if the user put it there. */
  confidence: number;
  /** It belongs on the "To review" list. */
  isDoubtful: boolean;
  /** How many independent sites link to it. */
  sites: number;
}

/** Most links have one context, whose site needs no name. */
const sitesOf = (contexts: readonly Context[]): string[] =>
  contexts.map(({ page }) => (contexts.length > 1 ? publisherOf(page) : page));

/** How much each context counts: n pages of one site count √n together, and n independent sites count n. */
export function weightsOf(contexts: readonly Context[]): number[] {
  const sites = sitesOf(contexts);
  const pages = new Map<string, number>();
  for (const site of sites) addWeight(pages, site, 1);
  return contexts.map(
    ({ listedIn }, place) => (listedIn ? LISTING_WEIGHT : 1) / Math.sqrt(pages.get(sites[place]) ?? 1),
  );
}

/** The normalised sum over a link's context paths, in which its bookmarks together count as one site. */
export function beliefOfLink({ contexts, bookmarks }: Link, byLanguage = false): Belief {
  const beliefIn = ({ chances, topics = chances }: Odds): Belief =>
    beliefOfChances(byLanguage ? chances : topics);
  const weights = weightsOf(contexts);
  const sorted = bookmarks.filter(({ chances }) => chances.length > 0);
  return mixBeliefs([
    ...contexts.map((context, place) => [beliefIn(context), weights[place]] as const),
    ...sorted.map((bookmark) => [beliefIn(bookmark), sorted.length ** -0.5] as const),
  ]);
}

/** Where a link is filed: where the user put it, or wherever the directory lists it, or else as deep as its evidence is sure of. */
export function placeLink(link: Link, byLanguage = false): Placement {
  const sites = new Set(sitesOf(link.contexts)).size;
  const listed = [...new Set(link.contexts.flatMap(({ listedIn }) => listedIn ?? []))].sort();
  const chosen = link.choice?.category;
  // Accepting a link leaves it in all its categories.
  const isListed = !chosen || (link.choice?.kind === "kept" && listed.includes(chosen));
  if (listed.length > 1 && isListed) {
    const category = chosen ?? listed[0];
    const alsoIn = listed.filter((path) => path !== category);
    return { category, alsoIn, confidence: 1, isDoubtful: false, sites };
  }
  if (chosen) return { category: chosen, confidence: 1, isDoubtful: false, sites };
  const belief = beliefOfLink(link, byLanguage);
  const [best = ""] = pickPaths(belief, 1);
  const answer = answerOf(belief, best, FILING_THRESHOLDS) ?? "";
  const isDoubtful = answer === "" || depthOf(answer) < Math.min(SURE_DEPTH, depthOf(best));
  const category = isDoubtful ? cutPath(best, SURE_DEPTH) : answer;
  return {
    category,
    confidence: Math.round(chanceWithin(belief, category) * 1000) / 1000,
    isDoubtful,
    sites,
  };
}

/**
 * What a link adds to the categories' own counts. Where the way to a further category parts from those to the earlier
 * ones, one is taken off, so that the sum over any branch counts the link once.
 */
export function countsOf({ category, alsoIn = [] }: Placement): [category: string, links: number][] {
  const paths = [category, ...alsoIn];
  return paths.flatMap((path, place): [string, number][] => {
    if (place === 0) return [[path, 1]];
    const isShared = (step: string): boolean => paths.slice(0, place).some((other) => isWithin(other, step));
    return [
      [path, 1],
      [lineageOf(path).findLast(isShared) ?? "", -1],
    ];
  });
}
