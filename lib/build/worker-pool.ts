import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import type { DigestSettings } from "./digest.ts";
import { type JobInput, type JobName, type JobOutput, Jobs, runJob } from "./jobs.ts";

/** Enough jobs under way that no thread waits for the next, and few enough to bound memory. */
const JOBS_AHEAD_PER_THREAD = 4;

interface Hand {
  readonly backlog: number;
  run<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name>>;
  stop?(): Promise<unknown>;
}

/** Shares out a build's jobs among threads. With one thread, they run in the caller's own. */
export class Crew {
  readonly #hands: Hand[];

  constructor(threads: number, settings: DigestSettings) {
    const jobs = new Jobs(settings);
    this.#hands =
      threads > 1
        ? Array.from({ length: threads }, () => new Thread(settings))
        : [{ backlog: 0, run: async (name, input) => runJob(jobs, name, input) }];
  }

  run<Name extends JobName>(name: Name, ...input: JobInput<Name>): Promise<JobOutput<Name>> {
    const idlest = this.#hands.reduce((best, hand) => (hand.backlog < best.backlog ? hand : best));
    const output = idlest.run(name, input);
    // A failure is the caller's to handle when it awaits the output, which may be much later.
    output.catch(() => {});
    return output;
  }

  async runOnAll<Name extends JobName>(name: Name, ...input: JobInput<Name>): Promise<void> {
    await Promise.all(this.#hands.map((hand) => hand.run(name, input)));
  }

  /** Starts a job for each item, and yields the outputs in the items' order, so that threads never change the result. */
  async *inOrder<Item, Output>(
    items: AsyncIterable<Item> | Iterable<Item>,
    start: (item: Item) => Promise<Output>,
  ): AsyncIterable<[Item, Output]> {
    const started: [Item, Promise<Output>][] = [];
    for await (const item of items) {
      started.push([item, start(item)]);
      if (started.length < JOBS_AHEAD_PER_THREAD * this.#hands.length) continue;
      const [[first, output]] = started.splice(0, 1);
      yield [first, await output];
    }
    for (const [item, output] of started) yield [item, await output];
  }

  async stop(): Promise<void> {
    await Promise.all(this.#hands.map((hand) => hand.stop?.()));
  }
}

class Thread implements Hand {
  readonly #worker: Worker;
  readonly #waiting: { resolve(output: never): void; reject(error: Error): void }[] = [];
  #failure?: Error;

  constructor(settings: DigestSettings) {
    this.#worker = startWorker(settings);
    this.#worker.on("message", (output) => this.#waiting.shift()?.resolve(output as never));
    this.#worker.on("error", (error) => {
      this.#failure = error;
      for (const { reject } of this.#waiting.splice(0)) reject(error);
    });
  }

  get backlog(): number {
    return this.#waiting.length;
  }

  run<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name>> {
    return new Promise((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      this.#worker.postMessage({ name, input });
      this.#waiting.push({ resolve, reject });
    });
  }

  stop(): Promise<number> {
    return this.#worker.terminate();
  }
}

/** In a checkout the thread's code is TypeScript, and a thread does not inherit the loader for that. */
function startWorker(workerData: DigestSettings): Worker {
  const extension = extname(import.meta.url);
  const script = new URL(`job-thread${extension}`, import.meta.url);
  if (extension !== ".ts") return new Worker(script, { workerData });
  const loader = import.meta.resolve("tsx/esm/api");
  const code = `import(${JSON.stringify(loader)}).then((tsx) => tsx.register()).then(() => import(${JSON.stringify(script)}))`;
  return new Worker(code, { workerData, eval: true, execArgv: [] });
}
