import { extname } from "node:path";
import { Worker as NodeWorker } from "node:worker_threads";
import type { DigestSettings } from "../../build/digest.ts";
import type { JobInput, JobName, JobOutput } from "../../build/jobs.ts";
import type { Worker } from "../../build/worker-pool.ts";

/** A worker of the pool, as a thread of Node. */
export class Thread implements Worker {
  readonly #worker: NodeWorker;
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
function startWorker(workerData: DigestSettings): NodeWorker {
  const extension = extname(import.meta.url);
  const script = new URL(`worker-thread${extension}`, import.meta.url);
  if (extension !== ".ts") return new NodeWorker(script, { workerData });
  const loader = import.meta.resolve("tsx/esm/api");
  const code = `import(${JSON.stringify(loader)}).then((tsx) => tsx.register()).then(() => import(${JSON.stringify(script)}))`;
  return new NodeWorker(code, { workerData, eval: true, execArgv: [] });
}
