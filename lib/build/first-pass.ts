import type { Coordinates } from "../core/index/coordinates.ts";
import { addWeight } from "../core/text/sums.ts";
import { languageOfPath } from "../odp/tree/languages.ts";
import { batchesOf, type Category, type PlacedRows } from "./batches.ts";
import type { Digest } from "./digest.ts";
import { GrowingArray } from "./growing-array.ts";
import { ListingTable } from "./listing-table.ts";
import { type Selection, selectedPath } from "./selection.ts";
import type { SourceRow } from "./source.ts";
import type { StringList } from "./string-list.ts";
import { StringTable } from "./string-table.ts";
import { TextTable } from "./text-table.ts";
import { Vocabulary } from "./vocabulary.ts";
import type { WorkerPool } from "./worker-pool.ts";

/**
 * The first pass reads each row once, in any order, and keeps what the Support algorithm needs:
 * term counts, document frequencies and URL keys. Categories are numbered as they turn up.
 */
export class FirstPass {
  readonly vocabulary = new Vocabulary();
  readonly texts = new TextTable();
  readonly listings = new ListingTable();
  /** By category number. */
  readonly coordinates = new Map<number, Coordinates>();
  /** By category number: how many rows name it without having inferred it. */
  readonly confirmations = new GrowingArray(Uint32Array);
  /** Whether the selection has kept any. */
  hasCategories = false;
  readonly #givenPaths = new StringTable();
  readonly #selection: Selection;
  /** A category's rows mostly come together. */
  #latest?: { given: string; category?: Category };

  constructor(selection: Selection) {
    this.#selection = selection;
  }

  /** By category number, the path that a source gives. Those that the selection leaves out have a number too. */
  get givenPaths(): StringList {
    return this.#givenPaths.strings;
  }

  /** By category number, the path in the index: an ancestor's for a merged category, the root's for one left out. */
  selectedPaths(): string[] {
    return Array.from(this.givenPaths, (given) => selectedPath(given, this.#selection) ?? "");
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
      for (const { number, isConfirmed } of batch.categories)
        if (isConfirmed) this.confirmations.increment(number);
      onBatch();
    }
  }

  #categoryOf(given: string): Category | undefined {
    if (given === this.#latest?.given) return this.#latest.category;
    const number = this.#givenPaths.add(given);
    if (number === this.confirmations.length) this.confirmations.push(0);
    const isKept = selectedPath(given, this.#selection) !== undefined;
    this.hasCategories ||= isKept;
    this.#latest = {
      given,
      category: isKept ? { number, language: languageOfPath(given) ?? "en" } : undefined,
    };
    return this.#latest.category;
  }

  #addCoordinates({ rows, categories }: PlacedRows): void {
    rows.forEach(({ category, coordinates }, row) => {
      const { number } = categories[row];
      // A town that is merged into its country does not say where the country lies.
      if (coordinates && selectedPath(category, this.#selection) === category)
        this.coordinates.set(number, coordinates);
    });
  }

  #addTexts(batch: PlacedRows, { texts, words }: Digest): void {
    const known = words.map((word) => this.vocabulary.lookUp(word));
    texts.rows.forEach((row, text) => {
      const counts = new Map<number, number>();
      for (let place = texts.ends[text - 1] ?? 0; place < texts.ends[text]; place++) {
        const word = known[texts.words[place]];
        this.vocabulary.countUse(word);
        addWeight(counts, this.vocabulary.termOf(word), texts.counts[place]);
      }
      this.vocabulary.countText(counts.keys());
      this.texts.add(batch.categories[row].number, batch.rows[row].trust ?? 1, counts);
    });
  }
}
