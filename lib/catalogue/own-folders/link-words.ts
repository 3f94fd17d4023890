import { urlWords } from "../../core/classify/profile.ts";
import type { Index } from "../../core/index/open-index.ts";
import type { Page } from "../../core/pageparse/page.ts";
import { addWeight } from "../../core/text/sums.ts";
import { contentWordsOf } from "../../core/text/terms.ts";
import { siteOf } from "../../core/url/site.ts";

/** What is known of a link that is to be filed, or of one that a folder holds. */
export interface LinkText {
  url?: string;
  title?: string;
  description?: string;
  tags?: readonly string[];
}

/** How much each word counts. */
export type WordCounts = Map<string, number>;

/** Beside 1 for a word of the title, the description or a tag. */
const URL_WEIGHT = 0.8;
/** In characters. A page's opening says what it is about, and a pasted book must not slow the rest. */
const LONGEST_TEXT = 1000;
/** In characters. More of a page would drown its title and description. */
const GIST_OPENING = 300;

export function wordsOfLink(index: Index, link: LinkText): WordCounts {
  const { url = "", title = "", description = "", tags = [] } = link;
  const counts: WordCounts = new Map();
  // A page without a title is bookmarked under its address.
  for (const text of [title === url ? "" : title, description, tags.join(" ")]) countText(counts, text, 1);
  for (const word of urlWords(index, url.slice(0, LONGEST_TEXT))) addWeight(counts, word, URL_WEIGHT);
  // A site's name is seldom a word, but its pages tend to share a folder.
  const site = siteOf(url);
  if (site) addWeight(counts, `//${site}/`, URL_WEIGHT);
  return counts;
}

/** Of a folder's path. Each name counts half as much as the next one inside it. */
export function wordsOfNames(names: readonly string[]): WordCounts {
  const counts: WordCounts = new Map();
  for (const [height, name] of names.toReversed().entries()) countText(counts, name, 0.5 ** height);
  return counts;
}

function countText(counts: WordCounts, text: string, weight: number): void {
  for (const word of contentWordsOf(text.slice(0, LONGEST_TEXT))) addWeight(counts, word, weight);
}

/** What a page says of itself, to stand as its link's description. */
export function gistOf({ title, description, opening }: Page): string {
  return `${title}. ${description} ${opening.slice(0, GIST_OPENING)}`;
}
