import { beliefOf, chanceWithin } from "../classify/belief.ts";
import { ignoringLanguage } from "../classify/topics.ts";
import type { Index } from "../index/open-index.ts";
import { popularSites } from "../model/popular-sites.ts";
import { languageOfDomain } from "../text/lookalikes.ts";
import { cutPath, depthOf, isWithin, lineageOf } from "../tree/path.ts";
import { hostOfKey } from "../url/url.ts";
import type { Evidence, ProfiledPage } from "./evidence.ts";
import { type SiteKey, siteKeysOf } from "./site-keys.ts";

/** The table of popular sites goes before the listings of an index that is older than this. */
const RECENT_INDEX = "2024";

/** What is known of an address before its page is read. */
export interface KnownSite extends SiteKey {
  paths: string[];
}

/** The nearest listing or popular site that bears on an address. */
export async function knownSiteOf(index: Index, url: string): Promise<KnownSite | undefined> {
  const keys = siteKeysOf(url);
  if (keys.length === 0) return undefined;
  const [listings, categoryOfPopular] = await Promise.all([index.listings(), popularSites(index.model)]);
  for (const each of keys) {
    const listed = listings.categoriesOf(each.key).map((category) => index.tree.pathOf(category));
    const paths = trustedOf(index, listed, categoryOfPopular(each.key));
    if (paths.length > 0) return { ...each, paths };
  }
  return undefined;
}

/** An old index's listings stand only where they agree with what a site is today. They are often the more exact. */
function trustedOf({ tree, manifest }: Index, listed: string[], popular: string | undefined): string[] {
  if (!popular || (listed.length > 0 && manifest.date >= RECENT_INDEX)) return listed;
  const agreeing = listed.filter((path) => isWithin(path, popular));
  if (agreeing.length > 0) return agreeing;
  // An index of a few levels has the site's branch at least. One of other branches has nothing to offer.
  const nearest = tree.pathOf(tree.findNearest(popular));
  return nearest === popular || depthOf(nearest) > 1 ? [nearest] : listed;
}

/**
 * Weights beside 1 for the content. A page's own listing leaves the text an eighth of the say. Another page of the site
 * may be about anything, so there the listing only tips the scales, unless the address is all that there is to go by.
 */
const WEIGHT = { samePage: 7, otherPage: 0.2, otherPageUnread: 1 };
/** Content that gives a listing's branch less chance than this contradicts it, and the weight falls in step. */
const LEAST_AGREEMENT = { samePage: 0.004, otherPage: 0.05 };
/** A name or a slogan contradicts nothing. It takes this many terms. */
const FEWEST_TERMS_TO_CONTRADICT = 5;
/** With fewer, a title is a name, which passes for the main language whatever the site's is. */
const FEWEST_WORDS_OF_A_LANGUAGE = 3;
/** A category no deeper than this says less of a site than one below it does. */
const BROAD_DEPTH = 2;
/** Of a site's several categories, the one that its content speaks for most gets this share. */
const SHARE_OF_BEST = 0.94;

/** How much a site's known categories count for this page. The category that an entry is filed in must not vouch for it. */
export function evidenceOfSite(
  profiled: ProfiledPage,
  site: KnownSite,
  isRead: boolean,
): Evidence | undefined {
  const { profile, filedIn } = profiled;
  const support = (path: string): number =>
    supportFor(profiled, path) + (isRead ? 0 : supportOfAddress(profiled, site, path));
  const [best, ...others] = site.paths
    .filter((path) => path !== filedIn)
    .sort((a, b) => support(b) - support(a));
  if (!best) return undefined;
  const belief = beliefOf([
    [best, others.length > 0 ? SHARE_OF_BEST : 1],
    ...others.map((path) => [path, (1 - SHARE_OF_BEST) / others.length] as const),
  ]);
  const nearness = site.isSamePage && !isOtherEdition(profiled, best, isRead) ? "samePage" : "otherPage";
  const canContradict = isRead && profile.terms.length >= FEWEST_TERMS_TO_CONTRADICT;
  const agreement = canContradict
    ? Math.min(1, agreementWith(profiled, best) / LEAST_AGREEMENT[nearness])
    : 1;
  const weight = WEIGHT[isRead || site.isSamePage ? nearness : "otherPageUnread"] * agreement ** 2;
  return { belief, weight: isRead ? weight * shareOfLanguage(profiled, best) : weight, reason: site.key };
}

/** A listing in one language's branch is about that edition of the site, and this text is in another language. */
function isOtherEdition({ index: { rules }, profile }: ProfiledPage, path: string, isRead: boolean): boolean {
  const isTold = isRead && profile.words.length >= FEWEST_WORDS_OF_A_LANGUAGE;
  return isTold && isWithin(path, rules.languageRoot) && rules.languageOfPath(path) !== profile.language;
}

/** A site may be listed by topic, by place and by language. Its language comes first, then its topic, then its words. */
function supportFor({ index: { rules }, profile, content }: ProfiledPage, path: string): number {
  const byWords = lineageOf(path).reduce((sum, step) => sum + chanceWithin(content, step), 0);
  const isInLanguage = rules.languageOfPath(path) === profile.language;
  return 100 * Number(isInLanguage) + 10 * Number(!isWithin(path, rules.placeRoot)) + byWords;
}

/**
 * An address alone passes for the main language, so its country tells better: "spiegel.de" is German.
 * Nor can it speak for a corner of a category that lists the site as a whole, such as NASA's pages for children.
 */
function supportOfAddress(
  { index: { rules } }: ProfiledPage,
  { key, paths }: KnownSite,
  path: string,
): number {
  const language = languageOfDomain(hostOfKey(key).replace(/.*\./, ""));
  const isInLanguage = isWithin(path, rules.languageRoot) && rules.languageOfPath(path) === language;
  const isCorner = paths.some(
    (other) => other !== path && depthOf(other) > BROAD_DEPTH && isWithin(path, other),
  );
  return 200 * Number(isInLanguage) - 5 * Number(isCorner);
}

/** The chance that the content gives a category's branch. */
function agreementWith({ index, content }: ProfiledPage, path: string): number {
  return isWithin(path, index.rules.languageRoot)
    ? chanceWithin(content, cutPath(path, 3))
    : chanceWithin(ignoringLanguage(index, content), cutPath(path, 2));
}

/** A category of the main language tells the topic of a page in another, but must not take it out of its branch. */
function shareOfLanguage({ index: { rules }, content }: ProfiledPage, path: string): number {
  return isWithin(path, rules.languageRoot) ? 1 : 1 - chanceWithin(content, rules.languageRoot);
}
