import type { Index } from "../index/open-index.ts";
import { nameOf, parentOf } from "../tree/path.ts";
import { ROOT, type Tree } from "../tree/tree.ts";
import { foldName } from "./names.ts";
import { bestMatches } from "./scores.ts";
import { spellPath } from "./spell-path.ts";
import { matchWords } from "./words.ts";

export const DEFAULT_LIMIT = 20;

export interface SearchOptions {
  limit?: number;
  /** Search only this category and those below it. */
  within?: string;
}

export interface SearchResult {
  path: string;
  /** How many sites are listed in or below it. */
  sites: number;
  /** The searched words that are among its keywords but not in its path. */
  keywords: string[];
  /** The English words that it was found by, if the query was in another language. */
  translation?: string;
}

/**
 * The categories that have every word of `query` in their path or among their keywords, best first.
 * A word may be unfinished. A whole path, or its Curlie address, finds that category and then its children.
 */
export function searchCategories(index: Index, query: string, options: SearchOptions = {}): SearchResult[] {
  const { tree, keywords, names } = index;
  const { limit = DEFAULT_LIMIT, within = "" } = options;
  const top = tree.find(within);
  if (top === undefined) return [];
  const path = index.rules.pathOfTyped(query);
  const completions = `${query}${path}`.includes("/") ? completePath(tree, spellPath(tree, path)) : [];
  const inside = completions.filter((category) => tree.holds(top, category));
  if (inside.length > 0) {
    return inside
      .slice(0, limit)
      .map((category) => ({ path: tree.pathOf(category), sites: tree.sites[category], keywords: [] }));
  }

  const words = matchWords(index, path);
  return bestMatches(index, words, top, limit).map((category) => {
    const lineage = tree.lineageOf(category);
    return {
      path: tree.pathOf(category),
      sites: tree.sites[category],
      keywords: words.flatMap(({ inName, keyword }) =>
        keyword !== undefined && lineage.every((each) => inName[names.ids[each]] === 0)
          ? [keywords.wordOf(keyword)]
          : [],
      ),
    };
  });
}

/** The category at a path and its children or, if its last name is unfinished, those that it may become. */
function completePath(tree: Tree, path: string): number[] {
  const whole = tree.find(path);
  if (whole !== undefined) return [whole, ...tree.childrenOf(whole)].filter((each) => each !== ROOT);
  const parent = tree.find(parentOf(path));
  const start = foldName(nameOf(path));
  if (parent === undefined) return [];
  return tree.childrenOf(parent).filter((child) => foldName(tree.nameOf(child)).startsWith(start));
}
