import { setTimeout as sleep } from "node:timers/promises";
import parseRobots from "robots-parser";
import { isHtml } from "../pageparse/http-response.ts";
import { type Answer, following, request } from "./request.ts";
import type { CrawlSettings } from "./settings.ts";

/** RFC 9309 asks crawlers to read this much of robots.txt at least. */
const ROBOTS_BYTES = 512_000;
const LONGEST_CRAWL_DELAY_SECONDS = 60;
const REMEMBERED_ORIGINS = 10_000;

type Robots = ReturnType<typeof parseRobots>;

export class Disallowed extends Error {}

/**
 * Fetches pages as robots.txt and each host's delay allow. Crawlee's own options for these look only at a
 * request's first URL, and would fetch robots.txt without the address guard.
 */
export class PoliteClient {
  readonly #settings: CrawlSettings;
  readonly #robots = new Map<string, Promise<Robots>>();
  /** When each busy host may be asked again. */
  readonly #turns = new Map<string, Promise<unknown>>();

  constructor(settings: CrawlSettings) {
    this.#settings = settings;
  }

  /** On a later `attempt`, a robots.txt that failed is asked for again, once for all of its site's pages. */
  get(start: URL, attempt: number): Promise<Answer> {
    const { userAgent, delay } = this.#settings;
    // robots.txt names a crawler by its first word.
    const [name] = userAgent.trim().split(/[\s/]/);
    return following(start, async (url) => {
      const robots = await this.#robotsOf(url.origin, attempt);
      if (robots.isDisallowed(url.href, name)) throw new Disallowed(`robots.txt forbids ${url.href}`);
      const asked = Math.min(robots.getCrawlDelay(name) ?? 0, LONGEST_CRAWL_DELAY_SECONDS);
      return this.#inTurn(url, Math.max(delay, asked), () => request(url, this.#settings, isHtml));
    });
  }

  #robotsOf(origin: string, attempt: number): Promise<Robots> {
    const key = `${attempt} ${origin}`;
    const fetch = (): Promise<Robots> => this.#fetchRobots(new URL("/robots.txt", origin));
    const robots =
      this.#robots.get(key) ?? (attempt > 0 ? this.#robotsOf(origin, attempt - 1).catch(fetch) : fetch());
    this.#robots.delete(key);
    this.#robots.set(key, robots);
    const [leastRecent] = this.#robots.keys();
    if (this.#robots.size > REMEMBERED_ORIGINS) this.#robots.delete(leastRecent);
    return robots;
  }

  async #fetchRobots(file: URL): Promise<Robots> {
    const settings = { ...this.#settings, maxBytes: ROBOTS_BYTES };
    const { status, body } = await following(file, (url) =>
      this.#inTurn(url, settings.delay, () => request(url, settings, () => true)),
    );
    // A missing file allows everything, but one that the server fails to send allows nothing.
    if (status >= 500 || status === 429) throw new Error(`robots.txt answered with status ${status}`);
    return parseRobots(file.href, new TextDecoder().decode(body));
  }

  /** A host gets one request at a time, and a rest after each. */
  #inTurn(url: URL, restSeconds: number, ask: () => Promise<Answer>): Promise<Answer> {
    const host = url.hostname.replace(/^www\./, "");
    const answer = Promise.resolve(this.#turns.get(host)).then(ask);
    // Crawlee's own timers keep the process alive while a request waits, so the last rests need not.
    const turn: Promise<unknown> = answer
      .catch(() => {})
      .then(() => sleep(restSeconds * 1000, undefined, { ref: false }))
      .then(() => this.#turns.get(host) === turn && this.#turns.delete(host));
    this.#turns.set(host, turn);
    return answer;
  }
}
