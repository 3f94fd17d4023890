import type { Draft } from "../../../core/pageparse/page.ts";
import { explainFault } from "../../storage/user/faults.ts";
import { type Addition, type Finding, planAddition, withFinding } from "./changes.ts";
import { addEntries, clearQueue, saveFindings } from "./messages.ts";
import type { StoredRow } from "./row.ts";
import { queueTable } from "./table.ts";

/** Where a page keeps its queue. */
export interface QueueStore {
  readAll(): Promise<StoredRow[]>;
  read(id: number): Promise<StoredRow | undefined>;
  add(entries: Draft[]): Promise<Addition>;
  save(findings: Finding[]): Promise<void>;
  clear(): Promise<void>;
}

/** The one queue that all ordinary tabs share. */
export const databaseStore: QueueStore = {
  readAll: () => queueTable.toArray().catch(explainFault),
  read: (id) => queueTable.get(id).catch(explainFault),
  add: addEntries.send,
  save: saveFindings.send,
  clear: clearQueue.send,
};

/** For what comes from a private window. */
export function memoryStore(onChange: () => void): QueueStore {
  const rows = new Map<number, StoredRow>();
  function put(changed: StoredRow[]): void {
    for (const row of changed) rows.set(row.id, row);
    onChange();
  }
  return {
    readAll: async () => [...rows.values()],
    read: async (id) => rows.get(id),
    async add(entries) {
      const { changed, ...addition } = planAddition([...rows.values()], entries);
      put(changed);
      return addition;
    },
    save: async (findings) => put(findings.flatMap((each) => withFinding(rows.get(each.id), each) ?? [])),
    clear: async () => rows.clear(),
  };
}
