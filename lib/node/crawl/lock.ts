import { existsSync, readdirSync, rmSync, statSync, utimes, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { cannotWrite } from "../files/writing.ts";
import { nameOfShard, type Shard } from "./targets.ts";

/** A lock that is not renewed for this long is void. That frees one whose process cannot be asked after. */
const EXPIRY_SECONDS = 30;
const RENEWAL_SECONDS = 5;
const LOCK_NAME = /^\.lock-(\d+)-of-(\d+)-(\d+)@(.*)$/;
const THIS_HOST = encodeURIComponent(hostname());

/**
 * Keeps other crawls out of a folder, except the other shards of the same crawl. Each crawl first leaves an
 * empty file that names it and then looks for those of others, so two can never both miss each other.
 */
export class Lock {
  readonly folder: string;
  readonly shard: Shard;
  readonly #file: string;
  readonly #renewal: NodeJS.Timeout;

  constructor(folder: string, shard: Shard) {
    const name = `.lock-${nameOfShard(shard)}-${process.pid}@${THIS_HOST}`;
    this.folder = folder;
    this.shard = shard;
    this.#file = join(folder, name);
    try {
      writeFileSync(this.#file, "");
    } catch (cause) {
      throw cannotWrite(folder, cause);
    }
    // A renewal fails if the lock was taken away, which `check` reports.
    const renew = (): void => utimes(this.#file, new Date(), new Date(), () => {});
    this.#renewal = setInterval(renew, RENEWAL_SECONDS * 1000).unref();
    process.once("exit", this.release);
    for (const other of readdirSync(folder)) if (other !== name) this.#clearOrYieldTo(other);
  }

  /** Call it before each write: a crawl that was suspended past the expiry may have lost the folder. */
  check(): void {
    if (!existsSync(this.#file)) throw new Error(`Another crawl has taken over ${this.folder}.`);
  }

  readonly release = (): void => {
    clearInterval(this.#renewal);
    process.off("exit", this.release);
    rmSync(this.#file, { force: true });
  };

  #clearOrYieldTo(name: string): void {
    const [, index, count, pid, host] = LOCK_NAME.exec(name) ?? [];
    if (!pid || (Number(count) === this.shard.count && Number(index) !== this.shard.index)) return;
    const file = join(this.folder, name);
    const renewedAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const isExpired = Date.now() - renewedAt > EXPIRY_SECONDS * 1000;
    if (isExpired || (host === THIS_HOST && !isRunning(Number(pid)))) {
      rmSync(file, { force: true });
      return;
    }
    this.release();
    throw new Error(
      `Another crawl is using ${this.folder} (process ${pid} on ${host}). ` +
        `Let it finish. If it was just killed, try again in ${EXPIRY_SECONDS} seconds.`,
    );
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 is not sent. It only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
