import { type Weighting, weigh } from "../core/pageparse/weighting.ts";
import { addWeight } from "../core/text/sums.ts";
import type { KeywordSet, SupportInput } from "../core/tree/support.ts";
import type { Tree } from "../core/tree/tree.ts";
import { languageOfPath } from "../odp/tree/languages.ts";
import { groupByKey } from "./growing-array.ts";
import type { SourcesRead } from "./read-sources.ts";
import { listAt, type TermLists } from "./term-lists.ts";

/** What the words of a URL and of a category's name count for, beside 1 for a description. */
const URL_WEIGHT = 0.7;
const NAME_WEIGHT = 1.5;
/** Letters of a term. Shorter ones of one language turn up by chance inside the words of another. */
const SHORTEST_FOREIGN_TERM = 7;

export type Pages = Omit<SupportInput, "threshold">;

/** Weighs each category's texts, URLs and name for the Support algorithm. */
export function pagesOf(
  { vocabulary, texts, tree, treeIds, names, listings, urlTermsOf }: SourcesRead,
  weighting: Weighting,
): Pages {
  const idfs = new Float64Array(vocabulary.terms.length).map((_, term) => vocabulary.idfOf(term));
  const own = groupByKey(
    texts.categories.values.map((number) => treeIds[number]),
    tree.size,
  );
  const urls = groupByKey(listings, tree.size);
  const nativeTermsOf = nativeTerms(tree, names);

  function add(table: KeywordSet, factor: number, ids: number[], times = ids.map(() => 1)): KeywordSet {
    const weights = weigh(
      times,
      ids.map((id) => idfs[id]),
      weighting,
    );
    for (let place = 0; place < ids.length; place++) addWeight(table, ids[place], factor * weights[place]);
    return table;
  }

  function addPages(category: number, table: KeywordSet): number {
    let pages = 0;
    for (let place = own.starts[category]; place < own.starts[category + 1]; place++) {
      const trust = texts.trusts.at(own.order[place]);
      if (trust === 0) continue;
      const { terms, counts } = texts.at(own.order[place]);
      add(table, trust, terms, counts);
      pages++;
    }
    const native = nativeTermsOf(category);
    for (let place = urls.starts[category]; place < urls.starts[category + 1]; place++) {
      const ids = urlTermsOf(urls.order[place]).filter(
        (term) => !native || native.has(term) || vocabulary.terms.lengthAt(term) >= SHORTEST_FOREIGN_TERM,
      );
      if (ids.length === 0) continue;
      add(table, URL_WEIGHT, ids);
      pages++;
    }
    // A name is then all that there is. Uncounted, thousands of them would pass up the tree at no cost.
    return pages === 0 && tree.sites[category] === 0 ? 1 : pages;
  }

  return { tree, addPages, nameTerms: (category) => add(new Map(), NAME_WEIGHT, listAt(names, category)) };
}

/**
 * For a category that is not in English, the terms of its language's category names. One dictionary cuts all URLs,
 * and would find "mars" in a German "marsberg". Categories are asked for in tree order, so one language is kept.
 */
function nativeTerms(tree: Tree, names: TermLists): (category: number) => Set<number> | undefined {
  let branch: { top: number; terms: Set<number> } | undefined;
  return (category) => {
    if (branch && tree.holds(branch.top, category)) return branch.terms;
    const isForeign = (each: number): boolean => languageOfPath(tree.pathOf(each)) !== "en";
    if (!isForeign(category)) return undefined;
    const top = tree.lineageOf(category).find(isForeign) as number;
    branch = { top, terms: new Set(names.terms.subarray(names.starts[top], names.starts[tree.ends[top]])) };
    return branch.terms;
  };
}
