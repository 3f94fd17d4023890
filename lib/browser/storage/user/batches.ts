import type { Table } from "dexie";

export type Key = string | number;

/** Few enough that no click waits for them. */
const ROWS_AT_ONCE = 200;

/** The rows of a table in order, a few at a time: from one key on, and short of another. */
export async function* readInBatches<Row>(
  table: Table<Row>,
  from: Key = Number.NEGATIVE_INFINITY,
  // An array sorts after every number and text.
  until: Key | [] = [],
): AsyncGenerator<Row[]> {
  for (let isFirst = true; ; isFirst = false) {
    const rows = await table.where(":id").between(from, until, isFirst).limit(ROWS_AT_ONCE).toArray();
    if (rows.length > 0) yield rows;
    if (rows.length < ROWS_AT_ONCE) return;
    from = primaryKeyOf(table, rows[rows.length - 1]);
  }
}

export function primaryKeyOf<Row>(table: Table<Row>, row: Row): Key {
  return table.core.schema.primaryKey.extractKey?.(row);
}
