import browser from "webextension-polyfill";
import type { Table } from "../../../catalogue/formats/table-model.ts";
import { countOf } from "../../../core/text/count.ts";
import { askToReadSites, forEachSite, readSite } from "../../reading/read-site.ts";
import { runInTab } from "../../reading/read-tab.ts";
import type { Addition, Check, Edit, RowName } from "./changes.ts";
import { Checker } from "./checker.ts";
import { type EntryList, MOST_ENTRIES } from "./entry.ts";
import { LiveRows } from "./live-rows.ts";
import { isUnchecked, isUnread, type NewRow, type Row } from "./row.ts";
import { databaseStore, memoryStore, type QueueStore } from "./store.ts";
import { entriesOfTable, readTable } from "./table-entries.ts";

/** Checks are saved in batches. Those that a closing page had not saved are simply made again. */
const SAVE_EVERY_MS = 500;

const TAB_GONE = "The page has closed or changed. Open it and choose “Check the links” again.";

export interface Progress {
  activity: "Checking" | "Reading";
  done: number;
  total: number;
}

/** The list that was added last, so that its columns can be read another way. */
export interface Input {
  table: Table;
  category: string;
}

export interface QueueState {
  /** What is in the form. */
  pasted: string;
  category: string;
  input?: Input;
  /** The rows are this page's alone, and are not stored. */
  isPrivate: boolean;
  rows: Row[];
  /** What the last addition left out. */
  problems: string[];
  /** Only while work is going on. */
  progress?: Progress;
  error?: string;
}

/** Fills and checks the queue. It lives outside the view, so it goes on during a visit to another of Clew's tabs. */
export class Queue {
  state: QueueState;
  onChange?: () => void;
  #rows: LiveRows;
  #work?: AbortController;
  /** The rows that `state.input` added. */
  #added: RowName[] = [];
  /** Additions take turns, since each must know the rows of the one before. */
  #adding: Promise<unknown> = Promise.resolve();

  constructor(isPrivate = false) {
    this.state = { pasted: "", category: "", isPrivate, rows: [], problems: [] };
    this.#rows = this.#follow(isPrivate ? memoryStore() : databaseStore);
  }

  update(news: Partial<QueueState>): void {
    this.state = { ...this.state, ...news };
    this.onChange?.();
  }

  readonly report = (error: Error): void => this.update({ error: error.message });

  row(id: number): Row | undefined {
    return this.#rows.get(id);
  }

  /** The text stays in the form unless all of it is in the queue. */
  addPasted(): Promise<boolean> {
    const { pasted } = this.state;
    return this.#add(
      () => this.#readInput(pasted),
      () => this.state.pasted === pasted && this.update({ pasted: "" }),
    );
  }

  addFile(file: File): Promise<boolean> {
    return this.#add(() => this.#readInput(file));
  }

  /** Puts the last list's entries, as its columns now give them, in place of those that it added. */
  changeColumns(input: Input): Promise<boolean> {
    this.update({ input });
    return this.#add(async () => entriesOfTable(input.table, input.category));
  }

  addTab(tabId: number): Promise<boolean> {
    return this.#add(async () => {
      const tab = await browser.tabs.get(tabId).catch(() => undefined);
      if (!tab) throw new Error(TAB_GONE);
      if (tab.incognito) this.#turnPrivate();
      const list = await runInTab<EntryList>(tabId, "/read-entries.js");
      if (list === "busy") throw new Error("The page is not responding. Reload this one to try again.");
      if (typeof list === "string") throw new Error(TAB_GONE);
      this.#beginInput(undefined);
      return { ...list, entries: list.entries.map((entry) => ({ entry })) };
    });
  }

  /** Shows the edits at once, stores them, and checks again what they outdate. */
  async edit(edits: Edit[]): Promise<void> {
    await this.#rows.edit(edits).catch(this.report);
    const outdated = edits.flatMap(({ id }) => this.row(id) ?? []).filter(({ isOutdated }) => isOutdated);
    if (outdated.length > 1) this.resume();
    // One row need not stop the work in hand.
    else if (outdated[0]) this.#checkAside(outdated[0]).catch(this.report);
  }

  /** Checks the rows that have not been checked, or else the `wanted` ones. It contacts no site. */
  resume(isWanted: (row: Row) => boolean = isUnchecked): Promise<void> {
    return this.#run(async (signal) => {
      await this.#rows.refresh([]);
      const rest = this.state.rows.filter(isWanted);
      if (rest.length === 0) return;
      const advance = this.#begin("Checking", rest.length, signal);
      const [rows, checker] = [this.#rows, new Checker()];
      const checks: Check[] = [];
      let savedAt = performance.now();
      try {
        for (const { id } of rest) {
          // Another tab may have checked or removed it.
          const row = rows.get(id);
          if (row && isWanted(row)) checks.push(await checker.check(row));
          advance();
          if (performance.now() - savedAt < SAVE_EVERY_MS) continue;
          await rows.save(checks.splice(0));
          savedAt = performance.now();
        }
      } finally {
        await rows.save(checks);
      }
    });
  }

  /** Call it straight from a click: it asks for permission, once for all the sites. */
  readSites(): Promise<void> {
    const unread = Map.groupBy(this.state.rows.filter(isUnread), ({ url }) => url);
    const urls = [...unread.keys()];
    const [rows, checker] = [this.#rows, new Checker()];
    /** A site is not contacted if its rows have been removed meanwhile, or read in another tab. */
    async function read(url: string, signal: AbortSignal): Promise<void> {
      const ids = (unread.get(url) ?? []).map(({ id }) => id);
      const wanted = (): Row[] =>
        ids.flatMap((id) => rows.get(id) ?? []).filter((row) => row.url === url && isUnread(row));
      await rows.refresh(ids);
      if (wanted().length === 0) return;
      const reading = await readSite(url, signal);
      await rows.save(await Promise.all(wanted().map((row) => checker.check(row, reading))));
    }
    return this.#run(async (signal) => {
      if (!(await askToReadSites(urls))) throw new Error("Clew was not allowed to read the sites.");
      const advance = this.#begin("Reading", urls.length, signal);
      await forEachSite(urls, (url) => read(url, signal).then(advance), signal);
    });
  }

  clear(): Promise<void> {
    return this.#run(async () => {
      await this.#rows.clear();
      this.update({ problems: [], input: undefined });
    });
  }

  stop(): void {
    this.#work?.abort();
    this.update({ progress: undefined });
  }

  #follow(store: QueueStore): LiveRows {
    const live: LiveRows = new LiveRows(store, {
      onRows: (rows) => {
        if (live !== this.#rows) return;
        // The preview must not go on showing what was forgotten or erased.
        const isLost = ({ id }: RowName): boolean => !live.get(id);
        this.update({ rows, ...(this.#added.some(isLost) && { input: undefined }) });
      },
      onError: (error) => live === this.#rows && this.report(error),
    });
    return live;
  }

  #turnPrivate(): void {
    if (this.state.isPrivate) return;
    this.stop();
    this.#rows = this.#follow(memoryStore());
    this.update({ isPrivate: true, rows: [] });
  }

  async #readInput(source: string | File): Promise<EntryList<NewRow>> {
    const { category } = this.state;
    const remarks: string[] = [];
    const table = await readTable(source, (remark) => remarks.push(remark));
    this.#beginInput({ table, category });
    const { entries, problems } = entriesOfTable(table, category);
    return { entries, problems: [...remarks, ...problems] };
  }

  #beginInput(input?: Input): void {
    this.#added = [];
    this.update({ input });
  }

  /** Tells whether anything was added. A list that cannot be read changes nothing, and the work in hand goes on. */
  #add(read: () => Promise<EntryList<NewRow>>, onWhole?: () => void): Promise<boolean> {
    const added = this.#adding.then(async () => {
      const { entries, problems } = await read();
      this.update({ problems });
      if (entries.length === 0) throw new Error("Clew found no web address to check.");
      const replacing = this.#added;
      this.#added = [];
      const addition = await this.#rows.add({ entries, replacing }).catch((error) => {
        this.#added = replacing;
        throw error;
      });
      this.#added = addition.added;
      this.update({ problems: [...sentencesOf(addition), ...problems] });
      if (problems.length === 0 && addition.overLimit === 0) onWhole?.();
      this.resume();
      return true;
    });
    this.#adding = added.catch(this.report);
    return added.catch(() => false);
  }

  async #checkAside(row: Row): Promise<void> {
    const rows = this.#rows;
    await rows.save([await new Checker().check(row)]);
  }

  /** Shows progress, and gives the function that counts a step. Both throw once the work is stopped. */
  #begin(activity: Progress["activity"], total: number, signal: AbortSignal): () => void {
    let done = 0;
    signal.throwIfAborted();
    this.update({ progress: { activity, done, total } });
    return () => {
      signal.throwIfAborted();
      this.update({ progress: { activity, done: ++done, total } });
    };
  }

  /** Only one piece of work goes on at a time. */
  async #run(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.stop();
    const controller = new AbortController();
    const { signal } = controller;
    this.#work = controller;
    this.update({ error: undefined });
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) this.report(error as Error);
    }
    if (!signal.aborted) this.stop();
  }
}

function sentencesOf({ alreadyThere, decidedOtherwise, overLimit }: Addition): string[] {
  const were = (count: number): string => countOf(count, "entry was", "entries were");
  const most = MOST_ENTRIES.toLocaleString("en");
  return [
    overLimit > 0 && `${were(overLimit)} not added: the queue is full at ${most}. Clear it to go on.`,
    alreadyThere > 0 && `${were(alreadyThere)} in the queue already.`,
    decidedOtherwise > 0 &&
      `${were(decidedOtherwise)} decided otherwise in the list. The queue's decisions stay.`,
  ].filter((sentence) => sentence !== false);
}
