import { Dexie, type PromiseExtended } from "dexie";

/**
 * A database that one connection can have to itself for a while, to delete it and fill it again.
 * Dexie holds back every query until `open` has finished, so the others see no state in between.
 */
export class GatedDatabase extends Dexie {
  /** Work that must end before this connection answers a query. It must use another connection. */
  beforeOpen = async (): Promise<void> => {};
  private isAlone = false;
  private opening?: Promise<Dexie>;

  override open(): PromiseExtended<Dexie> {
    if (this.isAlone || this.isOpen()) return super.open();
    this.opening ??= this.openInTurn().finally(() => {
      this.opening = undefined;
    });
    return Dexie.Promise.resolve(this.opening);
  }

  /** Keeps other connections from opening until `work` ends. Those that are open close on a deletion. */
  async alone(work: () => Promise<void>): Promise<void> {
    await navigator.locks.request(this.name, async () => {
      this.isAlone = true;
      await work().finally(() => {
        this.isAlone = false;
      });
    });
  }

  private async openInTurn(): Promise<Dexie> {
    try {
      await this.beforeOpen();
      return await navigator.locks.request(this.name, { mode: "shared" }, () => super.open());
    } catch {
      // Only a real attempt settles the waiting queries, with the database's own error if it has one.
      return super.open();
    }
  }
}

/** Lets go of a connection, which the next query opens again. */
export function disconnect(database: Dexie): void {
  // Closing one that has yet to open would strand the queries that wait for it.
  if (database.isOpen()) database.close({ disableAutoOpen: false });
}
