import { type Belief, chanceWithin, mixBeliefs } from "../../core/classify/belief.ts";
import { answerOf, pickPaths } from "../../core/classify/suggest.ts";
import { addWeight } from "../../core/text/sums.ts";
import { cutPath, depthOf } from "../../core/tree/path.ts";
import { siteOf } from "../../core/url/site.ts";
import { beliefOfChances } from "./chances.ts";
import type { Context, Link } from "./link.ts";

/** An editor's listing outweighs ten sites that merely link. Set by judgement: no data has both. */
const LISTING_WEIGHT = 10;
/** A link is doubtful unless Clew is sure of this many levels, which is also what `clew eval` calls answered. */
const SURE_DEPTH = 2;
/** The chances that a folder needs. They are not the model's, or a new model would move links that are filed. */
const FILING_THRESHOLDS = { toLevelTwo: 0.62, deeper: 0.8 };

export interface Placement {
  /** Empty if nothing is known. */
  category: string;
  /** The chance that the link belongs in or below `category`; 1 if the user put it there. */
  confidence: number;
  /** It belongs on the "To review" list. */
  isDoubtful: boolean;
  /** How many independent sites link to it. */
  sites: number;
}

/** Most links have one context, whose site needs no name. */
const sitesOf = (contexts: readonly Context[]): string[] =>
  contexts.map(({ page }) => (contexts.length > 1 ? siteOf(page) : page));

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
export function beliefOfLink({ contexts, bookmarks }: Link): Belief {
  const weights = weightsOf(contexts);
  const sorted = bookmarks.filter(({ chances }) => chances.length > 0);
  return mixBeliefs([
    ...contexts.map(({ chances }, place) => [beliefOfChances(chances), weights[place]] as const),
    ...sorted.map(({ chances }) => [beliefOfChances(chances), sorted.length ** -0.5] as const),
  ]);
}

/** Where a link is filed: where the user put it, or else as deep as its evidence is sure of. */
export function placeLink(link: Link): Placement {
  const sites = new Set(sitesOf(link.contexts)).size;
  if (link.choice?.category)
    return { category: link.choice.category, confidence: 1, isDoubtful: false, sites };
  const belief = beliefOfLink(link);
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
