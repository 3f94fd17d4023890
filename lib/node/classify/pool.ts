import { setImmediate } from "node:timers/promises";
import { pMapIterable } from "p-map";
import type { Tinypool } from "tinypool";
import type { CheckedSubject } from "../../core/classify/subject.ts";
import type { Index } from "../../core/index/open-index.ts";
import { threadScript } from "../files/thread-script.ts";
import { batchesOf } from "./batches.ts";
import type { Job } from "./classify-thread.ts";
import { type FindingSettings, type Findings, findingsOf } from "./finding.ts";

/** A batch holds this many entries, or pages of this many characters: either takes about a tenth of a second. */
const BATCH_ENTRIES = 16;
const BATCH_CHARACTERS = 300_000;
/** Threads start after this many batches' worth of work. Less is done before they have loaded the index. */
const BATCHES_BEFORE_THREADS = 4;
/** Enough that a thread has work while the main thread is busy with a batch of its own. */
const BATCHES_PER_THREAD = 3;
/** How many batches, for each thread, may be done ahead of a slow one. It bounds the memory. */
const BATCHES_AHEAD = 8;

export interface PoolSettings extends FindingSettings {
  /** The main thread is one of them. */
  threads: number;
  /** Where `index` was loaded from, for the other threads. */
  indexFolder?: string;
}

interface Task {
  subject?: CheckedSubject;
}

/** Classifies on several threads. The main thread takes each batch that the others are not ready for, so none waits for them to start. */
export class ClassifierPool {
  readonly #index: Index;
  readonly #settings: PoolSettings;
  #threads?: Tinypool;
  #starting?: Promise<void>;
  #failure?: unknown;
  /** How many more batches the other threads take now. */
  #room = 0;

  constructor(index: Index, settings: PoolSettings) {
    this.#index = index;
    this.#settings = settings;
  }

  /** Yields each item in its order, and as soon as it can, with the finding on its subject if it has one. */
  async *classify<Item extends Task>(items: AsyncIterable<Item>): AsyncIterable<[Item, Findings[number]]> {
    const concurrency = BATCHES_AHEAD * this.#settings.threads;
    const finish = async ([batch, findings]: Started<Item>) => [batch, await findings] as const;
    for await (const [batch, findings] of pMapIterable(this.#startEach(items), finish, { concurrency })) {
      for (const [place, item] of batch.entries()) yield [item, findings[place]];
    }
  }

  /** Resolves when the other threads are ready. `classify` calls it by itself once there is enough work. */
  startThreads(): Promise<void> {
    this.#starting ??= this.#start();
    return this.#starting;
  }

  async stop(): Promise<void> {
    await this.#threads?.destroy();
  }

  async *#startEach<Item extends Task>(items: AsyncIterable<Item>): AsyncIterable<Started<Item>> {
    let work = 0;
    for await (const batch of batchesOf(items, weightOf)) {
      // Lets the threads' answers in.
      await setImmediate();
      if (this.#failure) throw this.#failure;
      if (work >= BATCHES_BEFORE_THREADS && !this.#starting) {
        this.startThreads().catch((error) => {
          this.#failure = error;
        });
      }
      for (const item of batch) work += weightOf(item);
      const subjects = batch.map(({ subject }) => subject);
      const threads = this.#room > 0 && this.#threads;
      yield [
        batch,
        threads ? this.#send(threads, subjects) : await findingsOf(this.#index, subjects, this.#settings),
      ];
    }
  }

  #send(threads: Tinypool, subjects: Task["subject"][]): Promise<Findings> {
    this.#room--;
    return threads.run({ ...this.#settings, subjects } satisfies Job).finally(() => this.#room++);
  }

  async #start(): Promise<void> {
    const count = this.#settings.threads - 1;
    if (count === 0) return;
    const { Tinypool } = await import("tinypool");
    const { script, execArgv } = threadScript("classify-thread", import.meta.url);
    const threads = new Tinypool({
      filename: script.href,
      execArgv,
      minThreads: count,
      maxThreads: count,
      concurrentTasksPerWorker: BATCHES_PER_THREAD,
    });
    this.#threads = threads;
    await Promise.all(
      Array.from({ length: count }, () => threads.run({ ...this.#settings, subjects: [] } satisfies Job)),
    );
    this.#room = count * BATCHES_PER_THREAD;
  }
}

type Started<Item> = [batch: Item[], findings: Findings | Promise<Findings>];

function weightOf({ subject = {} }: Task): number {
  const { html = "", text = "", description = "" } = subject;
  return 1 / BATCH_ENTRIES + (html.length + text.length + description.length) / BATCH_CHARACTERS;
}
