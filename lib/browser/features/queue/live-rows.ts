import { type Addition, type AdditionRequest, type Check, type Edit, isSame, withEdit } from "./changes.ts";
import { groupBy } from "./group-by.ts";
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
    const ids = edits.map(({ id }) => id);
    this.#unsaved.add(edits);
    this.#show(ids);
    return this.#inTurn(async () => {
      try {
        await this.#store.edit(edits);
        await this.#read(ids);
      } finally {
        this.#unsaved.delete(edits);
        this.#show(ids);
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
    this.#show(known && ids);
  }

  /** A change within rows leaves all the others as they are, so that nothing is worked out or drawn for them again. */
  #show(ids?: number[]): void {
    const stored = this.#stored;
    if (!stored) return;
    const edits = groupBy([...this.#unsaved].flat(), ({ id }) => id);
    const edited = (row: StoredRow): StoredRow =>
      (edits.get(row.id) ?? []).reduce((each, edit) => withEdit(each, edit) ?? each, row);
    if (ids?.every((id) => stored.has(id) && stored.get(id)?.key === this.#shown.get(id)?.key)) {
      const changed = ids.flatMap((id) => {
        const shown = this.#shown.get(id) as Row;
        const row = {
          ...edited(stored.get(id) as StoredRow),
          number: shown.number,
          duplicateOf: shown.duplicateOf,
        };
        return isSame(row, shown) ? [] : row;
      });
      if (changed.length === 0) return;
      for (const row of changed) this.#shown.set(row.id, row);
    } else {
      const rows = numbered([...stored.values()].sort((a, b) => a.id - b.id).map(edited));
      this.#shown = new Map(rows.map((row) => [row.id, row]));
    }
    this.#listener.onRows([...this.#shown.values()]);
  }

  #inTurn<Value>(step: () => Promise<Value>): Promise<Value> {
    const done = this.#turn.then(step);
    this.#turn = done.catch(() => {});
    return done;
  }
}
