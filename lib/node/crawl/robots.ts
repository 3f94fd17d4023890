import { escapeBytes } from "../files/bytes.ts";

/** RFC 9309 asks crawlers to read at least 500 KiB of robots.txt. */
export const ROBOTS_BYTES = 512_000;

const BYTE_ORDER_MARK = /^%EF%BB%BF/;
const RECORD = /^\s*(user-agent|allow|disallow|crawl-delay)\s*:([^#]*)/i;
/** An escape, or a character that is compared as one. The others never are, so each has one spelling. */
const ESCAPED = /%([\da-f]{2})|[^\w.~:@!'(),/?&=+;-]/gi;
/** Characters that mean the same, escaped or not. A slash joins them in a query. */
const PLAIN = /[\w.~:@!'(),-]/;

interface Rule {
  allows: boolean;
  /** The pattern's text between its wildcards. */
  parts: string[];
  /** The pattern ends in `$`. */
  isAnchored: boolean;
  length: number;
}

/** What a site's robots.txt asks of one crawler. */
export interface Robots {
  rules: Rule[];
  /** `Crawl-delay`, which the RFC lacks and many sites use. */
  delaySeconds: number;
}

export const NO_RULES: Robots = { rules: [], delaySeconds: 0 };

/**
 * Reads robots.txt by RFC 9309: all the groups that name the crawler count together, or else all those for `*`.
 * Only a rule ends a group's list of names; a blank line, a `Sitemap` or any other record does not.
 */
export function parseRobots(bytes: Buffer, userAgent: string): Robots {
  const name = productTokenOf(userAgent);
  const [named, general]: Robots[] = [structuredClone(NO_RULES), structuredClone(NO_RULES)];
  const group = new Set<Robots>();
  // A delay is for the names just above it, or one that is meant for a rude crawler would slow this one too.
  const justNamed = new Set<Robots>();
  let [isNamed, hasRules, previous] = [false, false, ""];
  for (const [key, value] of recordsIn(bytes)) {
    if (key === "user-agent") {
      if (hasRules) group.clear();
      if (previous !== key) justNamed.clear();
      hasRules = false;
      const token = productTokenOf(value);
      isNamed ||= token === name;
      const meant = token === name ? named : token === "*" ? general : undefined;
      if (meant) for (const names of [group, justNamed]) names.add(meant);
    } else if (key === "crawl-delay") {
      for (const robots of justNamed) robots.delaySeconds = Math.max(robots.delaySeconds, Number(value) || 0);
    } else {
      hasRules = true;
      if (value) for (const { rules } of group) rules.push(ruleOf(value, key === "allow"));
    }
    previous = key;
  }
  return isNamed ? named : general;
}

/** The longest rule that matches decides, and of two as long, the one that allows. */
export function isAllowed({ rules }: Robots, url: URL): boolean {
  // `search` would leave out the question mark of an empty query.
  const query = /^[^#?]*(\?[^#]*)/.exec(url.href)?.[1] ?? "";
  const path = canonical(withPlainQuery(url.pathname + query));
  const [decisive] = rules
    .filter((rule) => matches(rule, path))
    .sort((a, b) => b.length - a.length || Number(b.allows) - Number(a.allows));
  return path === "/robots.txt" || (decisive?.allows ?? true);
}

function* recordsIn(bytes: Buffer): Generator<[key: string, value: string]> {
  const lines = escapeBytes(bytes.toString("latin1"))
    .replace(BYTE_ORDER_MARK, "")
    .split(/\r\n?|\n/);
  // A rule that the size limit cut short would match more than it was meant to.
  if (bytes.length >= ROBOTS_BYTES) lines.pop();
  for (const line of lines) {
    const [, key, value] = RECORD.exec(line) ?? [];
    if (key) yield [key.toLowerCase(), value.trim()];
  }
}

/** "MyBot/2.0 (me@example.org)" is "mybot". */
function productTokenOf(userAgent: string): string {
  return userAgent
    .trim()
    .split(/[\s/;,(]/)[0]
    .toLowerCase();
}

function ruleOf(pattern: string, allows: boolean): Rule {
  const isAnchored = pattern.endsWith("$");
  const parts = withPlainQuery(pattern.replace(/\$$/, "")).split("*").map(canonical);
  return { allows, parts, isAnchored, length: parts.join("*").length + Number(isAnchored) };
}

/** One spelling for "/~ann" and "/%7eann". A `*` or `$` that is no wildcard comes out escaped. */
function canonical(path: string): string {
  return path.replace(ESCAPED, (found, hex?: string) => {
    const code = hex ? Number.parseInt(hex, 16) : found.charCodeAt(0);
    const character = String.fromCharCode(code);
    return PLAIN.test(character) ? character : `%${code.toString(16).padStart(2, "0")}`;
  });
}

function withPlainQuery(path: string): string {
  return path.replace(/\?.*/, (query) => query.replace(/%2f/gi, "/"));
}

/** Takes each part at its first place. A regular expression with many wildcards could take years to fail. */
function matches({ parts: [first, ...others], isAnchored }: Rule, path: string): boolean {
  if (!path.startsWith(first)) return false;
  let end = first.length;
  for (const part of others) {
    const start = path.indexOf(part, end);
    if (start < 0) return false;
    end = start + part.length;
  }
  return !isAnchored || (others.length > 0 ? path.endsWith(others[others.length - 1]) : path === first);
}
