import { termsOf } from "../text/terms.ts";
import { ROOT } from "../tree/tree.ts";
import { withoutFiller } from "./filler.ts";
import type { Keyword } from "./keywords.ts";
import type { Index } from "./open-index.ts";

const MOST_EXAMPLES = 6;
const MOST_DISTINCTIVE = 10;
/** Lighter keywords cannot lead the siblings by much, so only this many are compared. */
const MOST_COMPARED = 100;
/** A keyword sets a category apart if it weighs this many times what it typically does in the siblings. */
const LEAST_LEAD = 2;
/** Each batch of `allKeywordSets` reads all postings once and holds its keywords in memory. */
const CATEGORIES_AT_ONCE = 10_000;

export interface WeightedWord {
  word: string;
  /** From 0 to 1. */
  weight: number;
}

export interface CategorySize {
  path: string;
  /** How many sites are listed in or below it. */
  sites: number;
}

export interface AnnotatedCategory extends CategorySize {
  /** Heaviest first. */
  keywords: WeightedWord[];
}

/** All that the index says about a category. */
export interface Annotation extends AnnotatedCategory {
  /** How many sites it lists itself. */
  listings: number;
  /** The keywords that set it apart from its siblings, its own name aside. */
  distinctive: string[];
  /** Hosts of sites listed in or below it. */
  examples: string[];
  children: CategorySize[];
}

export async function annotationOf(index: Index, category: number, limit: number): Promise<Annotation> {
  const { tree } = index;
  const keywords = withoutFiller(index, category, index.keywords.setsOf([category])[0]);
  return {
    ...sizeOf(index, category),
    listings: tree.listings[category],
    keywords: keywords.slice(0, limit).map(weightedWord),
    distinctive: distinctiveWords(index, category, keywords),
    examples: category === ROOT ? [] : (await index.examples()).hostsIn(category, MOST_EXAMPLES),
    children: tree.childrenOf(category).map((child) => sizeOf(index, child)),
  };
}

/** Every category in or below `top` with its keyword set, in tree order. */
export function* allKeywordSets(index: Index, top = ROOT, limit?: number): Generator<AnnotatedCategory> {
  const end = index.tree.ends[top];
  for (let first = Math.max(1, top); first < end; first += CATEGORIES_AT_ONCE) {
    const batch = Array.from(
      { length: Math.min(CATEGORIES_AT_ONCE, end - first) },
      (_, place) => first + place,
    );
    for (const [place, set] of index.keywords.setsOf(batch).entries()) {
      const keywords = withoutFiller(index, batch[place], set);
      yield { ...sizeOf(index, batch[place]), keywords: keywords.slice(0, limit).map(weightedWord) };
    }
  }
}

function distinctiveWords({ tree, keywords }: Index, category: number, own: Keyword[]): string[] {
  const siblings = tree.childrenOf(tree.parents[category]).filter((each) => each !== category);
  if (siblings.length === 0) return [];
  const nameTerms = new Set(termsOf(tree.nameOf(category)));
  return own
    .slice(0, MOST_COMPARED)
    .filter(({ term }) => !nameTerms.has(keywords.terms.at(term)))
    .map(({ term, word, weight }) => {
      // The root mean square, unlike the mean, notices a word that only a few of many siblings share.
      const squares = siblings.reduce((sum, sibling) => sum + keywords.weightIn(term, sibling) ** 2, 0);
      return { word, lead: weight - LEAST_LEAD * Math.sqrt(squares / siblings.length) };
    })
    .filter(({ lead }) => lead > 0)
    .sort((a, b) => b.lead - a.lead)
    .slice(0, MOST_DISTINCTIVE)
    .map(({ word }) => word);
}

function sizeOf({ tree }: Index, category: number): CategorySize {
  return { path: tree.pathOf(category), sites: tree.sites[category] };
}

function weightedWord({ word, weight }: Keyword): WeightedWord {
  return { word, weight: Number(weight.toPrecision(3)) };
}
