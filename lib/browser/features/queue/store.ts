import { Dexie, type ObservabilitySet, RangeSet } from "dexie";
import { userDatabase } from "../../storage/user/database.ts";
import { explainFault } from "../../storage/user/faults.ts";
import {
  type Addition,
  type AdditionRequest,
  type Check,
  type Edit,
  planAddition,
  withCheck,
  withEdit,
} from "./changes.ts";
import { addEntries, clearQueue, saveChecks, saveEdits } from "./messages.ts";
import type { StoredRow } from "./row.ts";
import { queueTable } from "./table.ts";

/** Where a page keeps its queue. */
export interface QueueStore {
  /** Those of the rows that exist, or without ids all of them. */
  read(ids?: number[]): Promise<StoredRow[]>;
  /** Tells of changes made elsewhere: to these rows, or without ids to any. */
  watch(onChange: (ids?: number[]) => void): void;
  add(request: AdditionRequest): Promise<Addition>;
  save(checks: Check[]): Promise<void>;
  edit(edits: Edit[]): Promise<void>;
  clear(): Promise<void>;
}

/** The one queue that all ordinary tabs share. */
export const databaseStore: QueueStore = {
  async read(ids) {
    const rows = await (ids ? queueTable.bulkGet(ids) : queueTable.toArray()).catch(explainFault);
    return rows.filter((row) => row !== undefined);
  },
  watch(onChange) {
    Dexie.on.storagemutated.subscribe((parts: ObservabilitySet) => {
      const keys = parts[`idb://${userDatabase.name}/${queueTable.name}/`];
      if (!keys) return;
      const ranges = [...RangeSet(keys)];
      onChange(
        ranges.every(({ from, to }) => from === to) ? ranges.map(({ from }) => Number(from)) : undefined,
      );
    });
  },
  add: addEntries.send,
  save: saveChecks.send,
  edit: saveEdits.send,
  clear: clearQueue.send,
};

/** For what comes from a private window. */
export function memoryStore(): QueueStore {
  const rows = new Map<number, StoredRow>();
  function put(changed: (StoredRow | undefined)[]): void {
    for (const row of changed) if (row) rows.set(row.id, row);
  }
  return {
    read: async (ids = [...rows.keys()]) => ids.flatMap((id) => rows.get(id) ?? []),
    watch() {},
    async add(request) {
      const { removed, changed, ...addition } = planAddition([...rows.values()], request);
      for (const id of removed) rows.delete(id);
      put(changed);
      return addition;
    },
    save: async (checks) => put(checks.map((check) => withCheck(rows.get(check.id), check))),
    edit: async (edits) => put(edits.map((edit) => withEdit(rows.get(edit.id), edit))),
    clear: async () => rows.clear(),
  };
}
