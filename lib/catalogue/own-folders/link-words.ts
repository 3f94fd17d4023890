import { urlWords } from "../../core/classify/profile.ts";
import type { Index } from "../../core/index/open-index.ts";
import type { Page } from "../../core/pageparse/page.ts";
import { mapInBatches } from "../../core/text/map-in-batches.ts";
import { addWeight } from "../../core/text/sums.ts";
import { contentWordsOf } from "../../core/text/terms.ts";
import { contextPathOf, type PageLink } from "../../core/theseus/link.ts";
import { languageOfLink } from "../../core/theseus/profile-link.ts";
import { siteOf } from "../../core/url/site.ts";

/** What is known of a link that is to be filed, or of one that a folder holds. */
export interface LinkText {
  url?: string;
  title?: string;
  description?: string;
  tags?: readonly string[];
  /** In the extension it must come from `withLanguages`. Node can read a word table on the spot. */
  language?: string;
}

/** How much each word counts. */
export type WordCounts = Map<string, number>;

/** Beside 1 for a word of the title, the description or a tag. */
const URL_WEIGHT = 0.8;
/** In characters. The start of a text says what it is about, and a pasted book must not slow the rest. */
const LONGEST_TEXT = 1000;
/** In characters. More of a page would drown its title and description. */
const GIST_OPENING = 300;

/** What a page says of itself, to stand as its link's description. */
export function gistOf({ title, description, opening }: Page): string {
  return `${title}. ${description} ${opening.slice(0, GIST_OPENING)}`;
}

export function asPageLink(link: LinkText): PageLink {
  return { url: (link.url ?? "").slice(0, LONGEST_TEXT), contextPath: contextPathOf(textsOf(link)) };
}

export function languageOf(index: Index, link: LinkText): string {
  return link.language ?? languageOfLink(index, asPageLink(link));
}

/** Tells each link's language, and loads the word tables that they need. */
export async function withLanguages(
  index: Index,
  links: readonly LinkText[],
  pause?: () => Promise<void>,
): Promise<LinkText[]> {
  const told = await mapInBatches(links, (link) => ({ ...link, language: languageOf(index, link) }), pause);
  for (const language of new Set(told.map((link) => link.language)))
    await index.model.wordTables.load(language);
  return told;
}

/** A foreign word brings its English ones along, so a folder suits links in any language. */
export function wordsOfLink(index: Index, link: LinkText): WordCounts {
  const { url = "" } = link;
  const language = languageOf(index, link);
  const counts: WordCounts = new Map();
  for (const text of textsOf(link)) countText(counts, text, 1, language);
  const table = index.model.wordTables.of(language);
  for (const [word, count] of table ? [...counts] : []) {
    for (const [english, weight] of table?.glossesOf(word) ?? []) {
      if (english !== word) addWeight(counts, english, count * weight);
    }
  }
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

function textsOf({ url, title = "", description = "", tags = [] }: LinkText): string[] {
  // A page without a title is bookmarked under its address.
  return [title === url ? "" : title, description, tags.join(", ")];
}

function countText(counts: WordCounts, text: string, weight: number, language?: string): void {
  for (const word of contentWordsOf(text.slice(0, LONGEST_TEXT), language)) addWeight(counts, word, weight);
}
