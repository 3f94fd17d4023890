import { getDomain } from "tldts";
import { hashOfKey } from "../core/index/listings.ts";
import { addWeight } from "../core/text/sums.ts";
import { hostOfKey } from "../core/url/url.ts";
import { listAt, type TermLists } from "./term-lists.ts";

/** A word in this many of a domain's listings, and in this share of them, is the domain's and not theirs. */
const FEWEST_SHARING = 4;
const LEAST_SHARE = 0.01;
/** Stands for the domain of its own home page, the one listing that the domain's name does describe. */
const NO_DOMAIN = 0;

/** The terms of some URL keys, and a hash of each key's domain. */
export interface CutUrls extends TermLists {
  domains: Uint32Array;
}

export function domainHashOf(key: string): number {
  const host = hostOfKey(key);
  const domain = getDomain(host, { allowPrivateDomains: true }) ?? host;
  return key === domain ? NO_DOMAIN : hashOfKey(domain) >>> 0;
}

/**
 * The terms that each shared domain repeats: its name, and the fixed parts of its paths. For
 * "us.imdb.com/title/tt0133093" these are "imdb" and "title", which say nothing of the film.
 */
export function fixedTermsOf(parts: CutUrls[]): Map<number, Set<number>> {
  const listings = sharedDomainsOf(parts);
  const uses = new Map([...listings.keys()].map((domain) => [domain, new Map<number, number>()]));
  for (const part of parts) {
    part.domains.forEach((domain, place) => {
      const counts = uses.get(domain);
      if (counts) for (const term of listAt(part, place)) addWeight(counts, term, 1);
    });
  }
  return new Map(
    [...uses].map(([domain, counts]) => {
      const fewest = Math.max(FEWEST_SHARING, LEAST_SHARE * (listings.get(domain) ?? 0));
      return [domain, new Set([...counts].flatMap(([term, count]) => (count >= fewest ? term : [])))];
    }),
  );
}

/** How many listings each shared domain has. Sorting takes a tenth of the memory that counting all domains would. */
function sharedDomainsOf(parts: CutUrls[]): Map<number, number> {
  const all = new Uint32Array(parts.reduce((sum, { domains }) => sum + domains.length, 0));
  let filled = 0;
  for (const { domains } of parts) {
    all.set(domains, filled);
    filled += domains.length;
  }
  all.sort();
  const listings = new Map<number, number>();
  for (let start = 0, end = 0; start < all.length; start = end) {
    while (all[end] === all[start]) end++;
    if (end - start >= FEWEST_SHARING && all[start] !== NO_DOMAIN) listings.set(all[start], end - start);
  }
  return listings;
}
