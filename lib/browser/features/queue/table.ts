import type { Table } from "dexie";
import { batchesOf } from "../../../catalogue/links/batches.ts";
import { changeUserData, userDatabase } from "../../storage/user/database.ts";
import { type Addition, type AdditionRequest, planAddition } from "./changes.ts";
import type { StoredRow } from "./row.ts";

/** Dexie tells other pages which rows a write changed only if it has fewer than 50. Otherwise they read them all. */
const ROWS_IN_A_WRITE = 49;

/** The setting that makes each move a correction too. */
export const TEACHING = "queue-teaches";

/** Only the worker writes it, and each change starts from what is stored, so no tab overwrites another. */
export const queueTable = userDatabase.queue as Table as Table<StoredRow, number>;

export function addRows(request: AdditionRequest): Promise<Addition> {
  return changeUserData(async () => {
    const { removed, changed, ...addition } = planAddition(await queueTable.toArray(), request);
    await queueTable.bulkDelete(removed);
    await queueTable.bulkPut(changed);
    return addition;
  });
}

export function updateRows<Change extends { id: number }>(
  changes: Change[],
  apply: (row: StoredRow | undefined, change: Change) => StoredRow | undefined,
): Promise<void> {
  return changeUserData(async () => {
    const rows = await queueTable.bulkGet(changes.map(({ id }) => id));
    const changed = changes.flatMap((change, place) => apply(rows[place], change) ?? []);
    for (const batch of batchesOf(changed, ROWS_IN_A_WRITE)) await queueTable.bulkPut(batch);
  });
}

export function clearRows(): Promise<void> {
  return changeUserData(() => queueTable.clear());
}
