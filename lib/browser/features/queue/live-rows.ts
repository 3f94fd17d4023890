import { type Addition, type AdditionRequest, type Check, type Edit, withEdit } from "./changes.ts";
import { numbered, type Row, type StoredRow } from "./row.ts";
import type { QueueStore } from "./store.ts";

export interface RowListener {
  onRows(rows: Row[]): void;
  /** A change made elsewhere could not be read. */
  onError(error: Error): void;
}

/** A page's copy of a store's rows. It reads again only those that change, and shows an edit before it is stored. */
export class LiveRows {
  readonly #store: QueueStore;
  readonly #listener: RowListener;
  /** Missing until it has been read whole, and after a failed reading. */
  #stored?: Map<number, StoredRow>;
  #shown = new Map<number, Row>();
  readonly #unsaved = new Set<Edit[]>();
  /** Readings and edits take turns, so that an earlier one never lands on a later one. */
  #turn: Promise<unknown> = Promise.resolve();

  constructor(store: QueueStore, listener: RowListener) {
    this.#store = store;
    this.#listener = listener;
    store.watch((ids) => this.refresh(ids).catch(listener.onError));
  }

  get(id: number): Row | undefined {
    return this.#shown.get(id);
  }

  refresh(ids?: number[]): Promise<void> {
    return this.#inTurn(() => this.#read(ids));
  }

  async add(request: AdditionRequest): Promise<Addition> {
    const addition = await this.#inTurn(() => this.#store.add(request));
    await this.refresh();
    return addition;
  }

  async save(checks: Check[]): Promise<void> {
    if (checks.length === 0) return;
    await this.#store.save(checks);
    await this.refresh(checks.map(({ id }) => id));
  }

  /** An edit that cannot be stored disappears again. */
  edit(edits: Edit[]): Promise<void> {
    this.#unsaved.add(edits);
    this.#show();
    return this.#inTurn(async () => {
      try {
        await this.#store.edit(edits);
        await this.#read(edits.map(({ id }) => id));
      } finally {
        this.#unsaved.delete(edits);
        this.#show();
      }
    });
  }

  async clear(): Promise<void> {
    await this.#inTurn(() => this.#store.clear());
    await this.refresh();
  }

  async #read(ids?: number[]): Promise<void> {
    const known = ids && this.#stored;
    const rows = await this.#store.read(known && ids).catch((error) => {
      this.#stored = undefined;
      throw error;
    });
    this.#stored = known ?? new Map();
    for (const id of ids ?? []) this.#stored.delete(id);
    for (const row of rows) this.#stored.set(row.id, row);
    this.#show();
  }

  #show(): void {
    if (!this.#stored) return;
    const current = new Map(this.#stored);
    for (const edit of [...this.#unsaved].flat()) {
      const row = withEdit(current.get(edit.id), edit);
      if (row) current.set(row.id, row);
    }
    const rows = numbered([...current.values()].sort((a, b) => a.id - b.id));
    this.#shown = new Map(rows.map((row) => [row.id, row]));
    this.#listener.onRows(rows);
  }

  #inTurn<Value>(step: () => Promise<Value>): Promise<Value> {
    const done = this.#turn.then(step);
    this.#turn = done.catch(() => {});
    return done;
  }
}
