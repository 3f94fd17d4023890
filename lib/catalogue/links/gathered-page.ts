import { type Belief, beliefOf } from "../../core/classify/belief.ts";
import { titleOfContext } from "../../core/theseus/link-title.ts";
import { urlKey } from "../../core/url/url.ts";
import { chancesOf } from "./chances.ts";
import { isStorable } from "./fields.ts";
import type { Link, Odds } from "./link.ts";

/** Links of one page past this many are not stored. The directory's largest categories list about 1,000. */
export const MOST_LINKS_OF_PAGE = 2000;
/** With these two, a stored context path stays below 3 kB whatever the page holds. */
const MOST_PHRASES = 10;
const LONGEST_PHRASE = 300;

export interface GatheredLink extends Pick<Odds, "topics"> {
  url: string;
  /** Nearest the link first. The link's title comes from it. */
  contextPath: readonly string[];
  belief: Belief;
  /** The page's category, if it is a directory page that lists the link. It replaces `belief`. */
  listedIn?: string;
}

/** A page whose links Theseus has categorised. */
export interface GatheredPage {
  url: string;
  links: readonly GatheredLink[];
  /** The page's category, if it is a directory page whose category the index lacks. */
  ownCategory?: string;
  /** The addresses of the links that are placed at level 2 only so far, in the runs that share their evidence. */
  roughRuns?: string[][];
}

/** What one visit says of each URL, by key. A URL that the page links twice counts once, as it came first. */
export function linksOfPage(page: GatheredPage, seenAt: number): Map<string, Link> {
  const links = new Map<string, Link>();
  for (const { url, contextPath: phrases, belief, topics, listedIn } of page.links) {
    if (links.size === MOST_LINKS_OF_PAGE) break;
    const key = isStorable(url) ? urlKey(url) : undefined;
    if (!key || links.has(key)) continue;
    const contextPath = phrases.slice(0, MOST_PHRASES).map((phrase) => phrase.slice(0, LONGEST_PHRASE));
    const chances = chancesOf(listedIn ? beliefOf([[listedIn, 1]]) : belief);
    const context = {
      page: page.url,
      contextPath,
      chances,
      seenAt,
      ...(listedIn ? { listedIn } : topics && { topics }),
    };
    links.set(key, { url, title: titleOfContext(contextPath), contexts: [context], bookmarks: [] });
  }
  return links;
}
