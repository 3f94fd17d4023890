import type { Index } from "../index/open-index.ts";
import { type EmbeddedWord, embed } from "../model/embedding.ts";
import { translate } from "../model/translate.ts";
import type { Page } from "../pageparse/page.ts";
import { type Weighting, weigh, weightedCount } from "../pageparse/weighting.ts";
import { detectLanguage } from "../text/language.ts";
import { stopWordsOf } from "../text/stop-words.ts";
import { addWeight } from "../text/sums.ts";
import { termOf } from "../text/terms.ts";
import { wordsOf } from "../text/words.ts";
import type { PageKind } from "../tree/rules.ts";
import { sharedDomainOf } from "../url/platforms.ts";
import { urlKey } from "../url/url.ts";
import { cutIntoWords, urlRunsOf } from "../url/words.ts";
import { languageBranchOf } from "./coverage.ts";
import { languageHints } from "./language-hints.ts";
import { kindOf } from "./page-kind.ts";

/** A page is read for this many of its commonest words, and scored on this many of its heaviest terms. */
const MOST_WORDS = 600;
const MOST_TERMS = 80;
const SHOWN_WORDS = 5;
/** A word cut out of the URL counts like one in a subheading. */
const URL_WORD_COUNT = 2;

export interface ProfileTerm {
  term: string;
  /** The term's id in the index. */
  id: number;
  /** The page's own commonest word for it. */
  word: string;
  weight: number;
}

/** What the classifier sees of a page, an entry or a link's context. */
export interface Profile {
  language: string;
  /** The commonest words, whether the index knows them or not. */
  words: string[];
  /** The heaviest terms that the index knows, heaviest first. */
  terms: ProfileTerm[];
  /** For a text in another language, those of its English words. Each still has the text's own `word`. */
  englishTerms?: ProfileTerm[];
  /** The text's embedding, a unit vector, and the words that add most to it. It has none in a language without a table. */
  vector?: Float32Array;
  leadingWords?: EmbeddedWord[];
  kind?: PageKind;
}

/** In the extension, its language's word table must be loaded: see `loadProfile`. */
export function profilePage(index: Index, page: Page, url?: string): Profile {
  return profilePageIn(languageOfPage(index, page, url), index, page, url);
}

/** The same, after reading the word table of the page's language. */
export async function loadProfile(index: Index, page: Page, url?: string): Promise<Profile> {
  const language = languageOfPage(index, page, url);
  await index.model.wordTables.load(language);
  return profilePageIn(language, index, page, url);
}

export function languageOfPage(index: Index, page: Page, url?: string): string {
  return detectLanguage(`${page.title}. ${page.description} ${page.opening}`, {
    ...languageHints(index, url),
    declared: page.declaredLanguage,
  });
}

function profilePageIn(language: string, index: Index, page: Page, url?: string): Profile {
  const counts = countsOf(page, index.manifest.weighting);
  for (const word of url ? urlWords(index, url) : []) addWeight(counts, word, URL_WORD_COUNT);
  return { ...profileWords(index, counts, language), kind: kindOf(page) };
}

/** The ids of the terms whose postings classifying reads. */
export function termIdsOf({ terms, englishTerms = [] }: Profile): number[] {
  return [...new Set([...terms, ...englishTerms].map(({ id }) => id))];
}

/** What the tree's English categories see of a text. */
export function inEnglish(profile: Profile): Profile {
  return profile.englishTerms ? { ...profile, terms: profile.englishTerms } : profile;
}

/** A text, and how much each of its words counts: 1 is a word in a page's body, 10 a word in its title. */
export interface WeightedText {
  text: string;
  weight: number;
}

export function profileTexts(index: Index, texts: WeightedText[], language: string): Profile {
  const counts = new Map<string, number>();
  for (const { text, weight } of texts) for (const word of wordsOf(text)) addWeight(counts, word, weight);
  return profileWords(index, counts, language);
}

/** The words that the index can make out in a URL. */
export function urlWords({ keywords, model }: Index, url: string): string[] {
  const costOf = (word: string): number | undefined => {
    const id = keywords.terms.find(termOf(word));
    if (id === undefined) return undefined;
    // Much nonsense has a known stem, so a piece longer than the stem's usual word must be a word itself.
    const isWord =
      keywords.wordOf(id).length >= word.length - 1 || model.wordVectors.rowOf(word) !== undefined;
    return isWord ? keywords.idfOf(id) : undefined;
  };
  // A blog on wordpress.com is seldom about WordPress.
  return urlRunsOf(urlKey(url) ?? "", sharedDomainOf(url)).flatMap((run) =>
    cutIntoWords(run, costOf, () => true),
  );
}

/** Each of a page's words with its counts by tag class as one number. */
export function countsOf({ words }: Page, weighting: Weighting): Map<string, number> {
  return new Map(words.map(([word, each]) => [word, weightedCount(each, weighting)]));
}

/** The words that a text is classified by, commonest first. */
export function commonestWords(
  counts: Map<string, number>,
  language: string,
): [word: string, count: number][] {
  const stopWords = stopWordsOf(language);
  return [...counts]
    .filter(([word]) => !stopWords.has(word))
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_WORDS);
}

function profileWords(index: Index, counts: Map<string, number>, language: string): Profile {
  const words = commonestWords(counts, language);
  return {
    language,
    words: words.slice(0, SHOWN_WORDS).map(([word]) => word),
    terms: heaviestTerms(index, words),
    ...(language === "en" ? embed(index.model.wordVectors, words) : translated(index, words, language)),
  };
}

function translated(index: Index, words: [string, number][], language: string): Partial<Profile> {
  // An index that does not sort by language may itself be in this one.
  const table = languageBranchOf(index, { language }) && index.model.wordTables.of(language);
  if (!table) return {};
  const { counts, sourceOf } = translate(table, words);
  const commonest = counts.slice(0, MOST_WORDS);
  const withOwnWord = <Item extends { word: string }>(item: Item): Item => ({
    ...item,
    word: sourceOf(item.word),
  });
  const embedding = embed(index.model.wordVectors, commonest);
  return {
    englishTerms: heaviestTerms(index, commonest).map(withOwnWord),
    ...(embedding && { vector: embedding.vector, leadingWords: embedding.leadingWords.map(withOwnWord) }),
  };
}

/** `words` are sorted, commonest first. */
function heaviestTerms({ keywords, manifest }: Index, words: [string, number][]): ProfileTerm[] {
  const found = new Map<number, ProfileTerm>();
  for (const [word, count] of words) {
    const term = termOf(word);
    const id = keywords.terms.find(term);
    if (id === undefined) continue;
    const entry = found.get(id) ?? { term, id, word, weight: 0 };
    entry.weight += count;
    found.set(id, entry);
  }
  const weighed = (terms: ProfileTerm[]): number[] =>
    weigh(
      terms.map(({ weight }) => weight),
      terms.map(({ id }) => keywords.idfOf(id)),
      manifest.weighting,
    );
  const all = [...found.values()];
  const heaviest = weighed(all)
    .map((weight, place) => ({ weight, term: all[place] }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_TERMS)
    .map(({ term }) => term);
  return weighed(heaviest).map((weight, place) => ({ ...heaviest[place], weight }));
}
