import { languageOfPath } from "../directory/languages.ts";
import { hashOfKey } from "../index/listings.ts";
import { pageOfEntry } from "../pageparse/entry.ts";
import { readPage } from "../pageparse/read-page.ts";
import { savedDom } from "../pageparse/saved-dom.ts";
import { type Weighting, weightedCount } from "../pageparse/weighting.ts";
import type { SourceRow } from "../sources/source.ts";
import { addWeight } from "../taxonomy/support.ts";
import { stopWordsOf } from "../text/stop-words.ts";
import { urlKey } from "../text/url.ts";
import { Column } from "./column.ts";
import { Vocabulary } from "./vocabulary.ts";

/**
 * The first pass reads each row once, in any order, and keeps what the Support algorithm needs:
 * term counts, document frequencies and URL keys. Categories are numbered as they turn up.
 */
export class FirstPass {
  readonly vocabulary = new Vocabulary();
  readonly categories = new Map<
    string,
    { number: number; listings: number; stopWords: ReadonlySet<string> }
  >();
  /** Text `t` has the terms and counts from `ends[t - 1]` up to `ends[t]`. */
  readonly texts = {
    categories: new Column(Uint32Array),
    trusts: new Column(Float32Array),
    ends: new Column(Uint32Array),
    terms: new Column(Uint32Array),
    counts: new Column(Float32Array),
  };
  /** An excluded site has its hash, so it is still "listed in", but an empty key. */
  readonly listings = {
    categories: new Column(Uint32Array),
    hashes: new Column(Float64Array),
    keys: [] as string[],
  };
  readonly #weighting: Weighting;
  readonly #excluded: ReadonlySet<string>;

  constructor(weighting: Weighting, excluded: ReadonlySet<string>) {
    this.#weighting = weighting;
    this.#excluded = excluded;
  }

  add(row: SourceRow): void {
    let category = this.categories.get(row.category);
    if (!category) {
      const stopWords = stopWordsOf(languageOfPath(row.category) ?? "en");
      category = { number: this.categories.size, listings: 0, stopWords };
      this.categories.set(row.category, category);
    }
    const key = row.url ? urlKey(row.url) : undefined;
    const isExcluded = key !== undefined && this.#excluded.has(key);
    if (key !== undefined && !row.isExtra) {
      if (!isExcluded) category.listings++;
      this.listings.categories.push(category.number);
      this.listings.hashes.push(hashOfKey(key));
      this.listings.keys.push(isExcluded ? "" : key);
    }
    if (isExcluded || !(row.html || row.title || row.description)) return;

    const counts = new Map<number, number>();
    for (const [word, byClass] of (row.html ? readPage(savedDom(row.html)) : pageOfEntry(row)).words) {
      if (category.stopWords.has(word)) continue;
      addWeight(counts, this.vocabulary.use(word), weightedCount(byClass, this.#weighting));
    }
    this.vocabulary.countText(counts.keys());
    for (const [term, count] of counts) {
      this.texts.terms.push(term);
      this.texts.counts.push(count);
    }
    this.texts.categories.push(category.number);
    this.texts.trusts.push(row.trust ?? 1);
    this.texts.ends.push(this.texts.terms.length);
  }
}
