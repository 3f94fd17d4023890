import type { DBCore, Middleware } from "dexie";

/** The spare copy leaves out the journal itself, and the counts and search blocks, which follow from the other tables. */
export function isCopied(table: string): boolean {
  return !["journal", "tallies", "totals", "blocks", "blockWords"].includes(table);
}

/**
 * Notes in the journal which rows each change touches. The note is part of the change's own transaction, so the
 * spare copy learns of it however the worker ends. `beforeChange` can refuse a change by throwing.
 */
export function journaling(beforeChange: () => void): Middleware<DBCore> {
  return {
    stack: "dbcore",
    name: "journal",
    create: (core) => ({
      transaction: (tables, mode, options) =>
        core.transaction(mode === "readwrite" ? [...tables, "journal"] : tables, mode, options),
      table(name) {
        const table = core.table(name);
        if (!isCopied(name)) return table;
        return {
          ...table,
          mutate(request) {
            const transaction = request.trans as IDBTransaction;
            const keys =
              request.type === "delete"
                ? request.keys
                : request.type === "deleteRange"
                  ? undefined
                  : request.values.map((row) => table.schema.primaryKey.extractKey?.(row));
            // After an upgrade the whole copy is compared anyway.
            if (transaction.mode === "readwrite" && keys?.length !== 0) {
              beforeChange();
              transaction.objectStore("journal").add({ table: name, keys });
            }
            return table.mutate(request);
          },
        };
      },
    }),
  };
}
