import { askToReadSites, readSites } from "../../extension/read-site.ts";
import { runInTab } from "../../extension/read-tab.ts";
import type { EntryList } from "./entry.ts";
import { reviewEntry } from "./messages.ts";
import { type Row, rowsOf } from "./row.ts";

export interface Progress {
  activity: "Checking" | "Reading";
  done: number;
  total: number;
}

export interface QueueState {
  /** What is in the form. */
  pasted: string;
  category: string;
  rows: Row[];
  problems: string[];
  /** Only while work is going on. */
  progress?: Progress;
  error?: string;
}

/** A queue and the work on it. It lives outside the view, so a visit to another of Clew's tabs loses nothing. */
export class Queue {
  state: QueueState = { pasted: "", category: "", rows: [], problems: [] };
  onChange?: () => void;
  #work?: AbortController;

  update(news: Partial<QueueState>): void {
    this.state = { ...this.state, ...news };
    this.onChange?.();
  }

  /** Replaces the rows, unless `read` fails. */
  check(read: () => EntryList | Promise<EntryList>): Promise<void> {
    return this.#run(async (signal) => {
      const { entries, problems } = await read();
      signal.throwIfAborted();
      this.update({ rows: rowsOf(entries), problems });
      if (entries.length === 0) throw new Error("Clew found no web address to check.");
      await this.#reviewRest(signal);
    });
  }

  checkTab(tabId: number): Promise<void> {
    return this.check(async () => {
      const list = await runInTab<EntryList>(tabId, "/read-entries.js");
      if (typeof list !== "string") return list;
      if (list === "busy") throw new Error("The page is not responding. Reload this one to try again.");
      throw new Error("The page has closed or changed. Open it and choose “Check the links” again.");
    });
  }

  /** Goes on with the rows that a stop or a failure left. */
  resume(): Promise<void> {
    return this.#run((signal) => this.#reviewRest(signal));
  }

  /** Call it straight from a click: it asks for permission, once for all the sites. */
  readSites(): Promise<void> {
    const unread = this.state.rows.filter(isUnread);
    const urls = [...new Set(unread.map(({ entry }) => entry.url))];
    return this.#run(async (signal) => {
      if (!(await askToReadSites(urls))) throw new Error("Clew was not allowed to read the sites.");
      const advance = this.#begin("Reading", unread.length, signal);
      await readSites(
        urls,
        async (url, { page: site, ...reading }) => {
          for (const row of unread.filter(({ entry }) => entry.url === url)) {
            advance({ ...row, reading, review: await reviewEntry.send({ entry: row.entry, site }) });
          }
        },
        signal,
      );
    });
  }

  stop(): void {
    this.#work?.abort();
    this.update({ progress: undefined });
  }

  async #reviewRest(signal: AbortSignal): Promise<void> {
    const rest = this.state.rows.filter(({ review }) => !review);
    const advance = this.#begin("Checking", rest.length, signal);
    // One message an entry, so that the worker can answer a click in between.
    for (const row of rest) advance({ ...row, review: await reviewEntry.send({ entry: row.entry }) });
  }

  /** Shows progress, and gives the function that takes each finished row. Both throw once the work is stopped. */
  #begin(activity: Progress["activity"], total: number, signal: AbortSignal): (row: Row) => void {
    let done = 0;
    signal.throwIfAborted();
    this.update({ progress: { activity, done, total } });
    return (row) => {
      signal.throwIfAborted();
      this.update({
        rows: this.state.rows.with(row.number - 1, row),
        progress: { activity, done: ++done, total },
      });
    };
  }

  /** Only one piece of work goes on at a time. */
  async #run(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.stop();
    this.#work = new AbortController();
    const { signal } = this.#work;
    this.update({ error: undefined });
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) this.update({ error: (error as Error).message });
    }
    if (!signal.aborted) this.stop();
  }
}

/** A site that could not be checked is worth another try. */
export function isUnread({ reading }: Row): boolean {
  return reading === undefined || reading.state === "unchecked";
}
