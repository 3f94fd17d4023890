import { setTimeout as sleep } from "node:timers/promises";
import type { HttpResponse } from "./request.ts";

/** The longest `Retry-After` that is waited out. A waiting visit keeps another from starting. */
const LONGEST_WAIT_SECONDS = 120;
/** A host that asks for more than this is asked again all the same, if the crawl still runs by then. */
const LONGEST_CLOSURE_SECONDS = 24 * 3600;

/** Times are those of `performance.now()`. */
interface LastResponse {
  at: number;
  /** How long the host then asked to be left alone. */
  retryAfterSeconds: number;
}

/** Gives a host one request at a time, with a rest between two, and none before its `Retry-After` has passed. */
export class HostTurns {
  readonly #longestRestSeconds: number;
  readonly #lastResponses = new Map<string, Promise<LastResponse | undefined>>();

  constructor(longestRestSeconds: number) {
    this.#longestRestSeconds = longestRestSeconds;
  }

  take(url: URL, restSeconds: number, ask: () => Promise<HttpResponse>): Promise<HttpResponse> {
    const host = url.hostname.replace(/^www\./, "");
    const before = this.#lastResponses.get(host) ?? Promise.resolve(undefined);
    const rested = before.then((last) => last && restAfter(last, restSeconds));
    const response = rested.then(ask);
    const answered = (retryAfterSeconds = 0): LastResponse => ({
      at: performance.now(),
      retryAfterSeconds: Math.min(retryAfterSeconds, LONGEST_CLOSURE_SECONDS),
    });
    const last = response.then(
      ({ retryAfterSeconds }) => answered(retryAfterSeconds),
      (error) => (error instanceof HostClosed ? before : answered()),
    );
    this.#lastResponses.set(host, last);
    void this.#forgetLater(host, last);
    return response;
  }

  /** A crawl meets millions of hosts. */
  async #forgetLater(host: string, last: Promise<LastResponse | undefined>): Promise<void> {
    const seconds = Math.max(this.#longestRestSeconds, (await last)?.retryAfterSeconds ?? 0);
    await sleep(seconds * 1000, undefined, { ref: false });
    if (this.#lastResponses.get(host) === last) this.#lastResponses.delete(host);
  }
}

class HostClosed extends Error {}

async function restAfter({ at, retryAfterSeconds }: LastResponse, restSeconds: number): Promise<void> {
  const passedSeconds = (performance.now() - at) / 1000;
  if (retryAfterSeconds - passedSeconds > LONGEST_WAIT_SECONDS) {
    throw new HostClosed(`the host asked not to be visited for ${Math.round(retryAfterSeconds)} seconds`);
  }
  const leftSeconds = Math.max(restSeconds, retryAfterSeconds) - passedSeconds;
  if (leftSeconds > 0) await sleep(Math.ceil(leftSeconds * 1000));
}
