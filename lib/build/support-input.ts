import { type Weighting, weigh } from "../core/pageparse/weighting.ts";
import { addWeight } from "../core/text/sums.ts";
import type { KeywordSet, SupportInput } from "../core/tree/support.ts";
import { groupByKey } from "./growing-array.ts";
import type { SourcesRead } from "./read-sources.ts";
import { listAt, numbersIn } from "./term-lists.ts";

/** What the words of a URL and of a category's name count for, beside 1 for a description. */
const URL_WEIGHT = 0.7;
const NAME_WEIGHT = 1.5;

export type Pages = Omit<SupportInput, "threshold">;

/** Weighs each category's texts, URLs and name for the Support algorithm. */
export function pagesOf(
  { pass, tree, treeIds, names, listings, urlTermsOf }: SourcesRead,
  weighting: Weighting,
): Pages {
  const idfs = Float64Array.from(pass.vocabulary.terms, (_, term) => pass.vocabulary.idfOf(term));
  const texts = groupByKey(
    pass.texts.categories.values.map((number) => treeIds[number]),
    tree.size,
  );
  const urls = groupByKey(listings.categories, tree.size);
  const { ends, terms, counts, trusts } = pass.texts;
  const [endOf, allTerms, allCounts, trustOf] = [ends.values, terms.values, counts.values, trusts.values];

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
    for (let place = texts.starts[category]; place < texts.starts[category + 1]; place++) {
      const text = texts.order[place];
      const [start, end] = [endOf[text - 1] ?? 0, endOf[text]];
      add(table, trustOf[text], numbersIn(allTerms, start, end), numbersIn(allCounts, start, end));
      pages++;
    }
    for (let place = urls.starts[category]; place < urls.starts[category + 1]; place++) {
      const ids = urlTermsOf(urls.order[place]);
      if (ids.length === 0) continue;
      add(table, URL_WEIGHT, ids);
      pages++;
    }
    return pages;
  }

  return { tree, addPages, nameTerms: (category) => add(new Map(), NAME_WEIGHT, listAt(names, category)) };
}
