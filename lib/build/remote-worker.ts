import type { JobInput, JobName, JobOutput } from "./jobs.ts";
import type { Worker } from "./worker-pool.ts";

/** A worker of the pool on another thread, which answers jobs in the order that they were sent. */
export abstract class RemoteWorker implements Worker {
  readonly #waiting: { resolve(output: never): void; reject(error: Error): void }[] = [];
  #failure?: Error;

  abstract stop(): Promise<unknown>;
  protected abstract send(job: { name: JobName; input: unknown }): void;

  get backlog(): number {
    return this.#waiting.length;
  }

  run<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name>> {
    return new Promise((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      this.send({ name, input });
      this.#waiting.push({ resolve, reject });
    });
  }

  protected answer(output: unknown): void {
    this.#waiting.shift()?.resolve(output as never);
  }

  /** Fails the jobs under way, and any later one. */
  protected fail(error: Error): void {
    this.#failure = error;
    for (const { reject } of this.#waiting.splice(0)) reject(error);
  }
}
