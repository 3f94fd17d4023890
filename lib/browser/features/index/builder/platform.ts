import type { DigestSettings } from "../../../../build/digest.ts";
import type { JobInput, JobName, JobOutput } from "../../../../build/jobs.ts";
import type { Platform } from "../../../../build/platform.ts";
import type { Worker as PoolWorker } from "../../../../build/worker-pool.ts";
import { packagedModel } from "../../../storage/index/packaged-index.ts";
import { BUILDER_SCRIPT, NOUNS_FILE, type WorkerName } from "./protocol.ts";

export const BROWSER: Platform = {
  model: packagedModel,
  readWordNet: async () => (await fetch(`/${NOUNS_FILE}`)).text(),
  startWorker: (settings) => new JobWorker(settings),
};

/** A worker of the pool, as a web worker. */
class JobWorker implements PoolWorker {
  readonly #worker = new Worker(BUILDER_SCRIPT, { name: "jobs" satisfies WorkerName });
  readonly #waiting: { resolve(output: never): void; reject(error: Error): void }[] = [];
  #failure?: Error;

  constructor(settings: DigestSettings) {
    this.#worker.onmessage = ({ data }) => this.#waiting.shift()?.resolve(data as never);
    this.#worker.onerror = ({ message = "A worker could not be started." }) => {
      this.#failure = new Error(message);
      for (const { reject } of this.#waiting.splice(0)) reject(this.#failure);
    };
    this.#worker.postMessage(settings);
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

  async stop(): Promise<void> {
    this.#worker.terminate();
  }
}
