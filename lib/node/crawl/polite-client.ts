import { LRUCache } from "lru-cache";
import { isHtml } from "../../core/pageparse/http-response.ts";
import { RefusedAddress } from "./address-guard.ts";
import { HostTurns } from "./host-turns.ts";
import { BadRedirect, following, type HttpResponse, request } from "./request.ts";
import { isAllowed, NO_RULES, parseRobots, ROBOTS_BYTES, type Robots } from "./robots.ts";
import type { CrawlSettings } from "./settings.ts";

const LONGEST_CRAWL_DELAY_SECONDS = 60;
const REMEMBERED_ORIGINS = 10_000;
/** RFC 9309 lets a copy of robots.txt be used for a day. */
const ROBOTS_LIFE_MS = 24 * 3600 * 1000;

export class Disallowed extends Error {}

/** Fetches pages as robots.txt and each host's delay allow, at every step of a redirect too. */
export class PoliteClient {
  readonly #settings: CrawlSettings;
  readonly #turns: HostTurns;
  readonly #robots = new LRUCache<string, Promise<Robots>>({ max: REMEMBERED_ORIGINS, ttl: ROBOTS_LIFE_MS });

  constructor(settings: CrawlSettings) {
    this.#settings = settings;
    this.#turns = new HostTurns(Math.max(settings.delay, LONGEST_CRAWL_DELAY_SECONDS));
  }

  /** On a later `attempt`, a robots.txt that failed is asked for again, once for all of its site's pages. */
  get(start: URL, attempt: number): Promise<HttpResponse> {
    return following(start, async (url) => {
      const robots = await this.#robotsOf(url.origin, attempt);
      if (!isAllowed(robots, url)) throw new Disallowed(`robots.txt forbids ${url.href}`);
      const rest = Math.max(this.#settings.delay, Math.min(robots.delaySeconds, LONGEST_CRAWL_DELAY_SECONDS));
      return this.#turns.take(url, rest, () => request(url, this.#settings, isHtml));
    });
  }

  #robotsOf(origin: string, attempt: number): Promise<Robots> {
    const key = `${attempt} ${origin}`;
    const fetchOnce = (): Promise<Robots> => {
      const robots = this.#robots.get(key) ?? this.#fetchRobots(new URL("/robots.txt", origin));
      if (!this.#robots.has(key)) this.#robots.set(key, robots);
      return robots;
    };
    return attempt > 0 ? this.#robotsOf(origin, attempt - 1).catch(fetchOnce) : fetchOnce();
  }

  /** A file that is not there allows everything, but one that the server fails to send allows nothing. */
  async #fetchRobots(file: URL): Promise<Robots> {
    const settings = { ...this.#settings, maxBytes: ROBOTS_BYTES };
    let lastOrigin = file.origin;
    const response = await following(file, (url) => {
      lastOrigin = url.origin;
      return this.#turns.take(url, settings.delay, () => request(url, settings, () => true));
    }).catch((error) => {
      if (error instanceof BadRedirect) return undefined;
      if (lastOrigin === file.origin || error instanceof RefusedAddress) throw error;
      // The site itself has answered, so it is not dead, whatever is wrong with the other.
      throw new Error(`robots.txt leads to ${lastOrigin}, and there ${error.message}`);
    });
    if (!response) return NO_RULES;
    const { status, body } = response;
    if (status >= 500 || status === 429) throw new Error(`robots.txt answered with status ${status}`);
    return parseRobots(body, settings.userAgent);
  }
}
