import type { SourceRow } from "./source.ts";

/** A batch is large enough that its words repeat, and small enough that threads end together. */
const MOST_ROWS = 4000;
const MOST_HTML_CHARACTERS = 1_000_000;

/** A category as the first pass knows it. */
export interface Category {
  number: number;
  language: string;
  /** A row names it without having inferred it. */
  isConfirmed?: boolean;
}

/** Rows, and the category of each. */
export interface PlacedRows {
  rows: SourceRow[];
  categories: Category[];
}

/** Gathers rows into batches. A row goes if `categoryOf` has no place for it. */
export async function* batchesOf(
  rows: AsyncIterable<SourceRow>,
  categoryOf: (path: string) => Category | undefined,
): AsyncIterable<PlacedRows> {
  let batch: PlacedRows = { rows: [], categories: [] };
  let characters = 0;
  for await (const row of rows) {
    const category = categoryOf(row.category);
    if (!category) continue;
    category.isConfirmed ||= !row.isInferred;
    batch.rows.push(row);
    batch.categories.push(category);
    characters += row.html?.length ?? 0;
    if (batch.rows.length < MOST_ROWS && characters < MOST_HTML_CHARACTERS) continue;
    yield batch;
    batch = { rows: [], categories: [] };
    characters = 0;
  }
  if (batch.rows.length > 0) yield batch;
}
