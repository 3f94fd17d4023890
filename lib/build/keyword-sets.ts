import { languageOfPath } from "../directory/languages.ts";
import { packKeywords, postingOf } from "../index/keywords.ts";
import type { Arrays } from "../index/section.ts";
import { type Weighting, weigh } from "../pageparse/weighting.ts";
import { addWeight, annotate, type KeywordSet } from "../taxonomy/support.ts";
import { ROOT, type Tree } from "../taxonomy/tree.ts";
import { contentWordsOf } from "../text/terms.ts";
import { Column, groupByKey } from "./column.ts";
import type { FirstPass } from "./first-pass.ts";
import { urlCutter } from "./url-cutter.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** What the words of a URL and of a category's name count for, beside 1 for a description. */
const URL_WEIGHT = 0.7;
const NAME_WEIGHT = 1.5;

export interface KeywordInput {
  pass: FirstPass;
  tree: Tree;
  /** The tree's id for each category number of the first pass. */
  treeIds: Uint32Array;
  weighting: Weighting;
  threshold: number;
}

/** Runs the Support algorithm on what the first pass gathered, and packs the keyword sets. */
export function buildKeywords({ pass, tree, treeIds, weighting, threshold }: KeywordInput): Arrays {
  const { vocabulary } = pass;
  const names = Array.from({ length: tree.size }, (_, category) => {
    const words = contentWordsOf(tree.nameOf(category), languageOfPath(tree.pathOf(category)));
    const terms = [...new Set(words.map((word) => vocabulary.use(word)))];
    vocabulary.countText(terms);
    return terms;
  });
  const cutUrl = urlCutter(vocabulary);
  const byCategory = (numbers: Uint32Array) =>
    groupByKey(
      numbers.map((number) => treeIds[number]),
      tree.size,
    );
  const texts = byCategory(pass.texts.categories.values);
  const urls = byCategory(pass.listings.categories.values);
  const [ends, terms, counts, trusts] = [
    pass.texts.ends.values,
    pass.texts.terms.values,
    pass.texts.counts.values,
    pass.texts.trusts.values,
  ];

  function add(table: KeywordSet, ids: number[], times: number[], factor: number): KeywordSet {
    const weights = weigh(
      times,
      ids.map((id) => vocabulary.idfOf(id)),
      weighting,
    );
    for (let place = 0; place < ids.length; place++) addWeight(table, ids[place], factor * weights[place]);
    return table;
  }

  function addPages(category: number, table: KeywordSet): number {
    let pages = 0;
    for (const text of texts.order.subarray(texts.starts[category], texts.starts[category + 1])) {
      const [start, end] = [ends[text - 1] ?? 0, ends[text]];
      add(table, [...terms.subarray(start, end)], [...counts.subarray(start, end)], trusts[text]);
      pages++;
    }
    for (const listing of urls.order.subarray(urls.starts[category], urls.starts[category + 1])) {
      const ids = cutUrl(pass.listings.keys[listing]);
      add(
        table,
        ids,
        ids.map(() => 1),
        URL_WEIGHT,
      );
      if (ids.length > 0) pages++;
    }
    return pages;
  }

  const nameTerms = (category: number): KeywordSet =>
    add(
      new Map(),
      names[category],
      names[category].map(() => 1),
      NAME_WEIGHT,
    );
  const stored = { terms: new Column(Uint32Array), postings: new Column(Uint32Array) };
  annotate({ tree, threshold, addPages, nameTerms }, (category, keywords) => {
    if (category === ROOT) return;
    // Square roots keep a few common words from drowning the rest; these have a length of 1.
    let total = 0;
    for (const weight of keywords.values()) total += weight;
    for (const [term, weight] of keywords) {
      stored.terms.push(term);
      stored.postings.push(postingOf(category, Math.sqrt(weight / total)));
    }
  });
  return invert(vocabulary, stored.terms.values, stored.postings.values);
}

/** Groups postings by term, in the order of a sorted lexicon of the terms that have any. */
function invert(vocabulary: Vocabulary, terms: Uint32Array, postings: Uint32Array): Arrays {
  const entries = vocabulary.entries();
  const used = [...new Set(terms)].sort((a, b) => (entries[a].term < entries[b].term ? -1 : 1));
  const places = new Uint32Array(entries.length);
  used.forEach((term, place) => {
    places[term] = place;
  });
  const { starts, order } = groupByKey(
    terms.map((term) => places[term]),
    used.length,
  );
  const grouped = order.map((row) => postings[row]);
  for (let place = 0; place < used.length; place++) grouped.subarray(starts[place], starts[place + 1]).sort();
  return packKeywords(
    used.map((term) => entries[term]),
    starts,
    grouped,
  );
}
