import type { Coordinates } from "../core/index/coordinates.ts";
import { addWeight } from "../core/text/sums.ts";
import { languageOfPath } from "../odp/tree/languages.ts";
import { batchesOf, type Category, type PlacedRows } from "./batches.ts";
import type { Digest } from "./digest.ts";
import { GrowingArray } from "./growing-array.ts";
import { ListingTable } from "./listing-table.ts";
import { type Selection, selectedPath } from "./selection.ts";
import type { SourceRow } from "./source.ts";
import { Vocabulary } from "./vocabulary.ts";
import type { WorkerPool } from "./worker-pool.ts";

/**
 * The first pass reads each row once, in any order, and keeps what the Support algorithm needs:
 * term counts, document frequencies and URL keys. Categories are numbered as they turn up.
 */
export class FirstPass {
  readonly vocabulary = new Vocabulary();
  /** By category number. A path comes more than once when deeper ones were merged into it. */
  readonly paths: string[] = [];
  /** By the path that a source gives; `undefined` for a category that is left out. */
  readonly categories = new Map<string, Category | undefined>();
  /** Text `t` has the terms and counts from `ends[t - 1]` up to `ends[t]`. */
  readonly texts = {
    categories: new GrowingArray(Uint32Array),
    trusts: new GrowingArray(Float32Array),
    ends: new GrowingArray(Uint32Array),
    terms: new GrowingArray(Uint32Array),
    counts: new GrowingArray(Float32Array),
  };
  readonly listings = new ListingTable();
  /** By category number. */
  readonly coordinates = new Map<number, Coordinates>();
  readonly #selection: Selection;

  constructor(selection: Selection) {
    this.#selection = selection;
  }

  async read(rows: AsyncIterable<SourceRow>, pool: WorkerPool, onBatch: () => void): Promise<void> {
    const digests = pool.inOrder(
      batchesOf(rows, (path) => this.#categoryOf(path)),
      ({ rows, categories }) =>
        pool.run("digest", { rows, languages: categories.map(({ language }) => language) }),
    );
    for await (const [batch, digest] of digests) {
      const { rows, hashes, keys } = digest.listings;
      for (let place = 0; place < rows.length; place++) {
        this.listings.add(batch.categories[rows[place]].number, hashes[place], keys[place]);
      }
      this.#addTexts(batch, digest);
      this.#addCoordinates(batch);
      onBatch();
    }
  }

  #categoryOf(given: string): Category | undefined {
    const known = this.categories.get(given);
    if (known || this.categories.has(given)) return known;
    const path = selectedPath(given, this.#selection);
    const category = path
      ? { number: this.paths.push(path) - 1, language: languageOfPath(given) ?? "en" }
      : undefined;
    this.categories.set(given, category);
    return category;
  }

  #addCoordinates({ rows, categories }: PlacedRows): void {
    rows.forEach(({ category, coordinates }, row) => {
      const { number } = categories[row];
      // A town that is merged into its country does not say where the country lies.
      if (coordinates && this.paths[number] === category) this.coordinates.set(number, coordinates);
    });
  }

  #addTexts(batch: PlacedRows, { texts, words }: Digest): void {
    const known = words.map((word) => this.vocabulary.lookUp(word));
    texts.rows.forEach((row, text) => {
      const counts = new Map<number, number>();
      for (let place = texts.ends[text - 1] ?? 0; place < texts.ends[text]; place++) {
        const word = known[texts.words[place]];
        word.uses++;
        addWeight(counts, word.term, texts.counts[place]);
      }
      this.vocabulary.countText(counts.keys());
      for (const [term, count] of counts) {
        this.texts.terms.push(term);
        this.texts.counts.push(count);
      }
      this.texts.categories.push(batch.categories[row].number);
      this.texts.trusts.push(batch.rows[row].trust ?? 1);
      this.texts.ends.push(this.texts.terms.length);
    });
  }
}
