import type { Table } from "dexie";
import type { Draft } from "../../../core/pageparse/page.ts";
import { changeUserData, userDatabase } from "../../storage/user/database.ts";
import { type Addition, type Finding, planAddition, withFinding } from "./changes.ts";
import type { StoredRow } from "./row.ts";

/** Only the worker writes it, and each change starts from what is stored, so no tab overwrites another. */
export const queueTable = userDatabase.queue as Table<StoredRow, number>;

export function addRows(entries: Draft[]): Promise<Addition> {
  return changeUserData(async () => {
    const { changed, ...addition } = planAddition(await queueTable.toArray(), entries);
    await queueTable.bulkPut(changed);
    return addition;
  });
}

export function updateRows(findings: Finding[]): Promise<void> {
  return changeUserData(async () => {
    const rows = await queueTable.bulkGet(findings.map(({ id }) => id));
    await queueTable.bulkPut(findings.flatMap((finding, place) => withFinding(rows[place], finding) ?? []));
  });
}

export function clearRows(): Promise<void> {
  return changeUserData(() => queueTable.clear());
}
