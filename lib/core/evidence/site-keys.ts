import { isPlatform, publisherOf } from "../url/platforms.ts";
import { hostOfKey, keyAndParents, urlKey } from "../url/url.ts";

/** Subdomains that show the same site for another screen or language, as in "m.imdb.com" and "en.wikipedia.org". */
const EDITION = /^(?:m|mobile|amp|old|en|de|fr|es|pt|nl|pl|ru|ja|zh|ko|sv|tr|us|uk|[a-z]{2}-[a-z]{2})$/;
/** A home page under the name of its language, as in "example.org/en-gb". */
const HOME_PATH = /^(?:\/(?:[a-z]{2}(?:[-_][a-z]{2})?|home))+$/;

export interface SiteKey {
  key: string;
  /** It names the page itself, and not just a site or a part that holds it. */
  isSamePage: boolean;
}

/** The keys under which something may be known that bears on an address, nearest first. */
export function siteKeysOf(url: string): SiteKey[] {
  const own = urlKey(url);
  if (!own) return [];
  const host = hostOfKey(own);
  const site = publisherOf(url);
  const rest = own.slice(host.length);
  const isShared = isPlatform(site);
  const isHome = rest === "" || (!isShared && HOME_PATH.test(rest));
  const labels = host.split(".");
  const subdomains = host.endsWith(`.${site}`) ? labels.length - site.split(".").length : 0;
  return Array.from({ length: subdomains + 1 }, (_, dropped) => dropped).flatMap((dropped) => {
    const above = labels.slice(dropped).join(".");
    const isSameSite = labels.slice(0, dropped).every((label) => EDITION.test(label));
    const keys = isSameSite ? keyAndParents(above + rest) : [above];
    return keys
      .map((key) => ({ key, isSamePage: isSameSite && (isHome || key === above + rest) }))
      .filter(({ key, isSamePage }) => isSamePage || !isShared || key !== above);
  });
}
