import { Worker } from "node:worker_threads";
import type { DigestSettings } from "../../build/digest.ts";
import { RemoteWorker } from "../../build/remote-worker.ts";
import { threadScript } from "../files/thread-script.ts";

/** A worker of the pool, as a thread of Node. */
export class Thread extends RemoteWorker {
  readonly #worker: Worker;

  constructor(settings: DigestSettings) {
    super();
    const { script, execArgv } = threadScript("worker-thread", import.meta.url);
    this.#worker = new Worker(script, { workerData: settings, execArgv });
    this.#worker.on("message", (output) => this.answer(output));
    this.#worker.on("error", (error) => this.fail(error));
  }

  stop(): Promise<number> {
    return this.#worker.terminate();
  }

  protected send(job: unknown): void {
    this.#worker.postMessage(job);
  }
}
