import type { Page } from "puppeteer-core";

/**
 * Works on the user's database behind the worker's back, in one of Clew's pages. `expression` makes a request on
 * `database`, whose result comes back once its transaction has ended.
 *
 * A wipe deletes the database for a moment, and opening it then would create an empty one that blocks the wipe. So
 * this waits for the lock, as Clew's own connections do, and never creates the database.
 */
export function inUserDatabase<Result>(page: Page, expression: string): Promise<Result> {
  return page.evaluate(`navigator.locks.request("clew-user", { mode: "shared" }, async () => {
    const database = await new Promise((resolve, reject) => {
      const opening = indexedDB.open("clew-user");
      opening.onupgradeneeded = () => opening.transaction.abort();
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = () => reject(new Error("The user's database does not exist, or cannot be opened."));
    });
    try {
      const request = ${expression};
      return new Promise((resolve, reject) => {
        request.transaction.oncomplete = () => resolve(request.result);
        request.transaction.onabort = () => reject(request.transaction.error);
      });
    } finally {
      database.close();
    }
  })`) as Promise<Result>;
}

export function rowsIn<Row>(page: Page, table: string): Promise<Row[]> {
  return inUserDatabase(page, `database.transaction("${table}").objectStore("${table}").getAll()`);
}

/** Makes one request that may write: `"clear()"`. */
export function changeTable<Result>(page: Page, table: string, request: string): Promise<Result> {
  return inUserDatabase(
    page,
    `database.transaction("${table}", "readwrite").objectStore("${table}").${request}`,
  );
}
