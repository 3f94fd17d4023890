import type { DigestSettings } from "./digest.ts";
import { type JobInput, type JobName, type JobOutput, Jobs, runJob } from "./jobs.ts";

/** Enough jobs under way that no thread waits for the next, and few enough to bound memory. */
const JOBS_AHEAD_PER_THREAD = 4;

export interface Worker {
  readonly backlog: number;
  run<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name>>;
  stop?(): Promise<unknown>;
}

/** Shares out a build's jobs among threads. With one thread, they run in the caller's own. */
export class WorkerPool {
  readonly #workers: Worker[];

  constructor(threads: number, settings: DigestSettings, start: (settings: DigestSettings) => Worker) {
    const jobs = new Jobs(settings);
    this.#workers =
      threads > 1
        ? Array.from({ length: threads }, () => start(settings))
        : [{ backlog: 0, run: async (name, input) => runJob(jobs, name, input) }];
  }

  run<Name extends JobName>(name: Name, ...input: JobInput<Name>): Promise<JobOutput<Name>> {
    const idlest = this.#workers.reduce((best, worker) => (worker.backlog < best.backlog ? worker : best));
    const output = idlest.run(name, input);
    // A failure is the caller's to handle when it awaits the output, which may be much later.
    output.catch(() => {});
    return output;
  }

  async runOnAll<Name extends JobName>(name: Name, ...input: JobInput<Name>): Promise<void> {
    await Promise.all(this.#workers.map((worker) => worker.run(name, input)));
  }

  /** Starts a job for each item, and yields the outputs in the items' order, so that threads never change the result. */
  async *inOrder<Item, Output>(
    items: AsyncIterable<Item> | Iterable<Item>,
    start: (item: Item) => Promise<Output>,
  ): AsyncIterable<[Item, Output]> {
    const started: [Item, Promise<Output>][] = [];
    for await (const item of items) {
      started.push([item, start(item)]);
      if (started.length < JOBS_AHEAD_PER_THREAD * this.#workers.length) continue;
      const [[first, output]] = started.splice(0, 1);
      yield [first, await output];
    }
    for (const [item, output] of started) yield [item, await output];
  }

  /** Lets go of the workers too, and so of all that they have learnt. */
  async stop(): Promise<void> {
    await Promise.all(this.#workers.splice(0).map((worker) => worker.stop?.()));
  }
}
