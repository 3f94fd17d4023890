import { isHeld, type Link } from "../../../catalogue/links/link.ts";
import { countsOf, type Placement, placeLink } from "../../../catalogue/links/placement.ts";
import { cutPath } from "../../../core/tree/path.ts";
import { urlKey } from "../../../core/url/url.ts";

// The rows that are worked out from links. Nothing here touches the database, so an upgrade can use it too.

/** Whether a link is doubtful, and if so whether the user holds it or it was only gathered. */
export const DOUBT = { none: 0, own: 1, gathered: 2 } as const;
export type Doubt = keyof typeof DOUBT;

/** The order of the catalogue's lists: most sites first, sure before doubtful, then by category and key. */
export type Rank = [
  negatedSites: number,
  doubt: (typeof DOUBT)[Doubt],
  categoryAndSlash: string,
  key: string,
];

/** A link with all its contexts, so that a click reads one row. */
export interface LinkRow extends Link, Placement {
  key: string;
  rank: Rank;
  /** Where its text is kept for searching: see search-blocks.ts. */
  block: number;
}

/** The links that the last visit to a page found, so that the next visit can take them back. */
export interface PageRow {
  key: string;
  seenAt: number;
  links: string[];
  /** Those still placed at level 2 only, in the runs that share their evidence. */
  roughRuns?: string[][];
}

export type Tally = [category: string, links: number, doubtful: number];

/** The counts of one level-2 branch. A few hundred such rows give the whole tree without reading a link. */
export interface TallyRow {
  branch: string;
  counts: Tally[];
}

export function rowOf(key: string, link: Link, block: number, byLanguage = false): LinkRow {
  const placement = placeLink(link, byLanguage);
  const { sites, isDoubtful, category } = placement;
  const doubt = !isDoubtful ? "none" : isHeld(link) ? "own" : "gathered";
  return { ...linkOf(link), ...placement, key, block, rank: [0 - sites, DOUBT[doubt], `${category}/`, key] };
}

/** A row without what can be worked out from the rest. */
export function linkOf({ url, title, contexts, bookmarks, choice }: Link): Link {
  return { url, title, contexts, bookmarks, ...(choice && { choice }) };
}

/** The pages on which these links were seen. */
export function pageRowsOf(links: Iterable<readonly [key: string, link: Link]>): PageRow[] {
  const pages = new Map<string, PageRow>();
  for (const [linkKey, { contexts }] of links) {
    for (const { page, seenAt } of contexts) {
      const key = urlKey(page) ?? page;
      const row = pages.get(key) ?? { key, seenAt, links: [] };
      row.links.push(linkKey);
      pages.set(key, row);
    }
  }
  return [...pages.values()];
}

export const tallyKeyOf = (category: string): string => cutPath(category, 2);

/** The rows that hold `known` after some links have gone and others have come. A branch with no links has none. */
export function tallyRowsOf(known: Tally[], removed: Placement[], added: Placement[]): TallyRow[] {
  const counts = new Map(known.map((count) => [count[0], count]));
  const count = (placement: Placement, step: number): void => {
    for (const [category, share] of countsOf(placement)) {
      const [, links, doubtful] = counts.get(category) ?? [category, 0, 0];
      counts.set(category, [category, links + step * share, doubtful + (placement.isDoubtful ? step : 0)]);
    }
  };
  for (const placement of removed) count(placement, -1);
  for (const placement of added) count(placement, 1);

  const rows = new Map<string, TallyRow>();
  for (const each of counts.values()) {
    const branch = tallyKeyOf(each[0]);
    if (each[1] !== 0 || each[2] > 0)
      rows.get(branch)?.counts.push(each) ?? rows.set(branch, { branch, counts: [each] });
  }
  return [...rows.values()];
}
