import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import type { DigestSettings } from "../../build/digest.ts";
import { RemoteWorker } from "../../build/remote-worker.ts";

/** A worker of the pool, as a thread of Node. */
export class Thread extends RemoteWorker {
  readonly #worker: Worker;

  constructor(settings: DigestSettings) {
    super();
    this.#worker = startWorker(settings);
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

/** In a checkout the thread's code is TypeScript, and a thread does not inherit the loader for that. */
function startWorker(workerData: DigestSettings): Worker {
  const extension = extname(import.meta.url);
  const script = new URL(`worker-thread${extension}`, import.meta.url);
  if (extension !== ".ts") return new Worker(script, { workerData });
  const loader = import.meta.resolve("tsx/esm/api");
  const code = `import(${JSON.stringify(loader)}).then((tsx) => tsx.register()).then(() => import(${JSON.stringify(script)}))`;
  return new Worker(code, { workerData, eval: true, execArgv: [] });
}
