import browser from "webextension-polyfill";
import { countOf } from "../../../core/text/count.ts";
import { askToReadSites, forEachSite, readSite } from "../../reading/read-site.ts";
import { runInTab } from "../../reading/read-tab.ts";
import type { Addition, Finding } from "./changes.ts";
import { type EntryList, MOST_ENTRIES } from "./entry.ts";
import { reviewEntry } from "./messages.ts";
import { readPastedEntries } from "./pasted-entries.ts";
import { isUnread, numbered, type Row } from "./row.ts";
import { databaseStore, memoryStore, type QueueStore } from "./store.ts";

/**
 * Checks are saved in batches. Every save has each open tab read the whole queue again, so a longer queue is saved
 * less often: every 5 seconds at its longest. Checks that a closing page had not saved are simply made again.
 */
const SAVE_EVERY_MS = { least: 500, perRow: 1 };

const TAB_GONE = "The page has closed or changed. Open it and choose “Check the links” again.";

export interface Progress {
  activity: "Checking" | "Reading";
  done: number;
  total: number;
}

export interface QueueState {
  /** What is in the form. */
  pasted: string;
  category: string;
  /** The rows are this page's alone, and are not stored. */
  isPrivate: boolean;
  rows: Row[];
  /** What the last addition left out. */
  problems: string[];
  /** Only while work is going on. */
  progress?: Progress;
  error?: string;
}

/** A page's work on the queue. It lives outside the view, so it goes on during a visit to another of Clew's tabs. */
export class Queue {
  state: QueueState = { pasted: "", category: "", isPrivate: false, rows: [], problems: [] };
  onChange?: () => void;
  #store: QueueStore = databaseStore;
  #work?: AbortController;

  constructor(isPrivate = false) {
    if (isPrivate) this.#turnPrivate();
  }

  update(news: Partial<QueueState>): void {
    this.state = { ...this.state, ...news };
    this.onChange?.();
  }

  /** Shows the rows as they are stored now. */
  async refresh(): Promise<void> {
    const store = this.#store;
    const rows = await store.readAll();
    if (store === this.#store) this.update({ rows: numbered(rows) });
  }

  /** The text stays in the form unless all of it is in the queue. */
  async addPasted(): Promise<void> {
    const { pasted, category } = this.state;
    await this.#add(
      async () => readPastedEntries(pasted, category),
      () => this.state.pasted === pasted && this.update({ pasted: "" }),
    );
  }

  /** Tells whether the tab's links were added. */
  addTab(tabId: number): Promise<boolean> {
    return this.#add(async () => {
      const tab = await browser.tabs.get(tabId).catch(() => undefined);
      if (!tab) throw new Error(TAB_GONE);
      if (tab.incognito) this.#turnPrivate();
      const list = await runInTab<EntryList>(tabId, "/read-entries.js");
      if (typeof list !== "string") return list;
      throw new Error(
        list === "busy" ? "The page is not responding. Reload this one to try again." : TAB_GONE,
      );
    });
  }

  /** Checks the rows that have not been checked. It contacts no site. */
  resume(): Promise<void> {
    return this.#run(async (signal) => {
      await this.refresh();
      const rest = this.state.rows.filter(({ review }) => !review);
      if (rest.length === 0) return;
      const advance = this.#begin("Checking", rest.length, signal);
      const findings: Finding[] = [];
      const saveEveryMs = Math.max(SAVE_EVERY_MS.least, SAVE_EVERY_MS.perRow * this.state.rows.length);
      let savedAt = performance.now();
      try {
        for (const { id } of rest) {
          // Another tab may have checked or removed it.
          const row = await this.#store.read(id);
          if (row && !row.review) {
            // One message an entry, so that the worker can answer a click in between.
            findings.push({ id, entry: row.entry, review: await reviewEntry.send({ entry: row.entry }) });
          }
          advance();
          if (performance.now() - savedAt < saveEveryMs) continue;
          await this.#store.save(findings.splice(0));
          savedAt = performance.now();
        }
      } finally {
        await this.#store.save(findings);
      }
    });
  }

  /** Call it straight from a click: it asks for permission, once for all the sites. */
  readSites(): Promise<void> {
    const unread = Map.groupBy(this.state.rows.filter(isUnread), ({ url }) => url);
    const urls = [...unread.keys()];
    return this.#run(async (signal) => {
      if (!(await askToReadSites(urls))) throw new Error("Clew was not allowed to read the sites.");
      const advance = this.#begin("Reading", urls.length, signal);
      const read = (url: string): Promise<void> =>
        this.#readSite(url, unread.get(url) ?? [], signal).then(advance);
      await forEachSite(urls, read, signal);
    });
  }

  clear(): Promise<void> {
    return this.#run(async () => {
      await this.#store.clear();
      this.update({ problems: [] });
    });
  }

  stop(): void {
    this.#work?.abort();
    this.update({ progress: undefined });
  }

  #turnPrivate(): void {
    if (this.state.isPrivate) return;
    this.stop();
    this.#store = memoryStore(() => this.refresh());
    this.update({ isPrivate: true, rows: [] });
  }

  /** A list that cannot be read changes nothing, and the work in hand goes on. */
  async #add(read: () => Promise<EntryList>, onWhole?: () => void): Promise<boolean> {
    try {
      const { entries, problems } = await read();
      this.update({ problems });
      if (entries.length === 0) throw new Error("Clew found no web address to check.");
      const addition = await this.#store.add(entries);
      this.update({ problems: [...sentencesOf(addition), ...problems] });
      if (problems.length === 0 && addition.overLimit === 0) onWhole?.();
    } catch (error) {
      this.update({ error: (error as Error).message });
      return false;
    }
    this.resume();
    return true;
  }

  /** A site is not contacted if its rows have been removed meanwhile, or read in another tab. */
  async #readSite(url: string, rows: Row[], signal: AbortSignal): Promise<void> {
    const stored = await Promise.all(rows.map(({ id }) => this.#store.read(id)));
    const wanted = stored.flatMap((row) => (row?.url === url && isUnread(row) ? row : []));
    if (wanted.length === 0) return;
    const { page: site, ...reading } = await readSite(url, signal);
    const findings: Finding[] = [];
    for (const { id, entry } of wanted) {
      findings.push({ id, entry, reading, review: await reviewEntry.send({ entry, site }) });
    }
    await this.#store.save(findings);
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
      await work(signal).finally(() => this.refresh());
    } catch (error) {
      if (!signal.aborted) this.update({ error: (error as Error).message });
    }
    if (!signal.aborted) this.stop();
  }
}

function sentencesOf({ alreadyThere, overLimit }: Addition): string[] {
  const were = (count: number): string => countOf(count, "entry was", "entries were");
  const most = MOST_ENTRIES.toLocaleString("en");
  return [
    ...(overLimit > 0
      ? [`${were(overLimit)} not added: the queue is full at ${most}. Clear it to go on.`]
      : []),
    ...(alreadyThere > 0 ? [`${were(alreadyThere)} in the queue already.`] : []),
  ];
}
