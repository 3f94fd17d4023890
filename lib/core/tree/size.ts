import type { Tree } from "./tree.ts";

/**
 * An index may know a branch by its paths alone. Its count of sites then says nothing of how likely it is,
 * so each of its categories is taken to list this many. The directory's median is about as much.
 */
const ASSUMED_LISTINGS = 3;
/** With more categories than this for each site, most of a branch's listings must be missing. */
const MOST_CATEGORIES_PER_SITE = 2;
/** What an index lists at the top of an outline belongs mostly further down. This much stays, beside 1 for all below. */
const MOST_OWN_SHARE = 0.1;

/** Whether the index has the paths below a category, but next to none of their listings. */
export function isOutline({ sites, listings, ends }: Tree, category: number): boolean {
  return (sites[category] - listings[category]) * MOST_CATEGORIES_PER_SITE < ends[category] - category - 1;
}

/** How many sites a branch is taken to hold. */
export function sizeOf({ sites, ends }: Tree, category: number): number {
  const categories = ends[category] - category;
  return sites[category] * MOST_CATEGORIES_PER_SITE < categories
    ? ASSUMED_LISTINGS * categories
    : sites[category];
}

/** No category in or below this one has a greater `sizeOf`. */
export function mostSizeIn({ sites, ends }: Tree, category: number): number {
  return Math.max(sites[category], ASSUMED_LISTINGS * (ends[category] - category));
}

/** How many sites a fork is taken to hold in all, and to list itself. `listings` is what the index counts there. */
export function sizesAt(tree: Tree, fork: number, listings: number): { all: number; own: number } {
  if (!isOutline(tree, fork)) return { all: tree.sites[fork], own: listings };
  const below = ASSUMED_LISTINGS * (tree.ends[fork] - fork - 1);
  const own = Math.max(ASSUMED_LISTINGS, Math.min(listings, below * MOST_OWN_SHARE));
  return { all: below + own, own };
}
