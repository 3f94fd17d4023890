import type { DigestSettings } from "../../../../build/digest.ts";
import type { Platform } from "../../../../build/platform.ts";
import { RemoteWorker } from "../../../../build/remote-worker.ts";
import { packagedModel } from "../../../storage/index/packaged-index.ts";
import { BUILDER_SCRIPT, NOUNS_FILE, type WorkerName } from "./protocol.ts";

export const BROWSER: Platform = {
  model: packagedModel,
  readWordNet: async () => (await fetch(`/${NOUNS_FILE}`)).text(),
  startWorker: (settings) => new JobWorker(settings),
};

/** A worker of the pool, as a web worker. */
class JobWorker extends RemoteWorker {
  readonly #worker = new Worker(BUILDER_SCRIPT, { name: "jobs" satisfies WorkerName });

  constructor(settings: DigestSettings) {
    super();
    this.#worker.onmessage = ({ data }) => this.answer(data);
    this.#worker.onerror = ({ message = "A worker could not be started." }) => this.fail(new Error(message));
    this.#worker.postMessage(settings);
  }

  async stop(): Promise<void> {
    this.#worker.terminate();
  }

  protected send(job: unknown): void {
    this.#worker.postMessage(job);
  }
}
