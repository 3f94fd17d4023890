import type { Index } from "../index/open-index.ts";
import { cleanPath } from "./path.ts";
import { scoreCategories } from "./search-scores.ts";
import { matchWords } from "./search-words.ts";
import { ROOT } from "./tree.ts";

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
}

/**
 * The categories that have every word of `query` in their path or among their keywords, best first.
 * A word may be unfinished. A whole path finds that category and then its children.
 */
export function searchCategories(index: Index, query: string, options: SearchOptions = {}): SearchResult[] {
  const { tree, keywords, names } = index;
  const { limit = 20, within = "" } = options;
  const top = tree.find(within);
  if (top === undefined) return [];
  const path = cleanPath(query);
  const typed = query.includes("/") ? tree.find(path) : undefined;
  if (typed !== undefined && typed >= top && typed < tree.ends[top]) {
    return [typed, ...tree.childrenOf(typed)]
      .filter((category) => category !== ROOT)
      .slice(0, limit)
      .map((category) => ({ path: tree.pathOf(category), sites: tree.sites[category], keywords: [] }));
  }

  const words = matchWords(index, path);
  return best(scoreCategories(index, words).subarray(top, tree.ends[top]), limit).map((place) => {
    const lineage = tree.lineageOf(top + place);
    return {
      path: tree.pathOf(top + place),
      sites: tree.sites[top + place],
      keywords: words.flatMap(({ inName, keyword }) =>
        keyword !== undefined && lineage.every((each) => inName[names.ids[each]] === 0)
          ? [keywords.wordOf(keyword)]
          : [],
      ),
    };
  });
}

/** The places of the highest scores above 0, highest first. */
function best(scores: Float32Array, limit: number): number[] {
  const byScore = (a: number, b: number): number => scores[b] - scores[a] || a - b;
  let kept: number[] = [];
  let least = 0;
  for (let place = 0; place < scores.length; place++) {
    if (scores[place] <= least) continue;
    if (kept.push(place) < 2 * limit) continue;
    kept = kept.sort(byScore).slice(0, limit);
    least = scores[kept[limit - 1]];
  }
  return kept.sort(byScore).slice(0, limit);
}
