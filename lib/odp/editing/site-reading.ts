import { type Obstacle, obstacleOf } from "../../core/classify/obstacle.ts";
import { noticeOf } from "../../core/notices/notice-of.ts";
import type { Notice } from "../../core/notices/notices.ts";
import type { Page } from "../../core/pageparse/page.ts";
import { documentOfKey, hostOfKey, resolveUrl, urlKey } from "../../core/url/url.ts";

/** What came of reading a site. It is plain JSON. */
export interface SiteReading {
  state: "alive" | "dead" | "parked" | "moved" | "unchecked";
  /** One sentence for the editor. */
  message: string;
  /** The site's own content, if it showed any. */
  page?: Page;
  /** The new address of a moved site, if it is known. */
  movedTo?: string;
}

export function unchecked(cause: string): SiteReading {
  return { state: "unchecked", message: `Could not check: ${cause}.` };
}

export const READ_IN_TAB = "The site was read from its open tab.";
export const NOT_ALLOWED = unchecked("Clew is not allowed to read this site");
export const PRIVATE_HOST = unchecked("Clew does not read private hosts");

/** Only "not found" and "gone" mean dead. A refusal or a server's bad day says nothing about the site. */
export function judgeStatus(status: number): SiteReading {
  return status === 404 || status === 410
    ? { state: "dead", message: `Dead: the server says that the page is gone (${status}).` }
    : unchecked(`the server answered with status ${status}`);
}

const OBSTACLE_READINGS: Record<Obstacle, SiteReading> = {
  parked: { state: "parked", message: "Parked: the domain is for sale or holds only a placeholder." },
  placeholder: { state: "parked", message: "Parked: the site holds only a placeholder." },
  "sign-in": unchecked("the site only asks to sign in or subscribe"),
  error: unchecked("the site shows an error page"),
  "bot-check": unchecked("the site shows a bot check"),
  "consent-wall": unchecked("the site only asks for consent to cookies"),
  empty: { state: "alive", message: "The site answers, but with almost no text." },
  encoding: {
    state: "alive",
    message: "The site answers, but its text is garbled: its encoding is missing or wrong.",
  },
};
/** The notices that say that a site or page is no more. */
const GONE = new Set<Notice | undefined>(["gone", "default-page"]);

/** Judges the page that `url` led to, at `finalUrl`. */
export function judgePage(url: string, page: Page, finalUrl = url): SiteReading {
  if (page.status && page.status >= 400) return judgeStatus(page.status);
  const obstacle = obstacleOf(page);
  if (obstacle === "parked") return OBSTACLE_READINGS.parked;
  if (obstacle && GONE.has(noticeOf(page))) {
    return { state: "dead", message: "Dead: an error page stands in the site's place." };
  }
  const moved = movedTo(url, finalUrl);
  if (obstacle) {
    const reading = OBSTACLE_READINGS[obstacle];
    // Walls often stand on a host of their own, and the site behind them has not moved.
    return (reading.state === "alive" && moved) || reading;
  }
  const message = page.truncated ? "The first part of a very long page was read." : "The site was read.";
  return { state: "alive", message, ...moved, page };
}

/** As `judgePage`, but a `<meta http-equiv="refresh">` to another site is a move too, unless the domain is parked. */
export function judgeHtml(url: string, html: string, page: Page, finalUrl: string): SiteReading {
  const tag = /<meta\s[^<>]{0,300}http-equiv=["']?refresh[^<>]{0,300}>/i.exec(html)?.[0] ?? "";
  const target = /url=['"]?([^'"\s>]+)/i.exec(tag)?.[1];
  const moved = movedTo(url, (target && resolveUrl(target, finalUrl)) || "");
  return moved && obstacleOf(page) !== "parked" ? moved : judgePage(url, page, finalUrl);
}

/** A redirect is a move when it leaves the site, or leads from an inner page to the home page. */
export function movedTo(url: string, finalUrl: string): SiteReading | undefined {
  const [from, to] = [url, finalUrl].map((address) => documentOfKey(urlKey(address) ?? ""));
  if (!from || !to) return undefined;
  const [oldHost, newHost] = [hostOfKey(from), hostOfKey(to)];
  // Not the other way round: a host that closes a member's site sends its readers to its own.
  const isSameSite = `.${newHost}`.endsWith(`.${oldHost.replace(/^m\./, "")}`);
  if (isSameSite && (to !== newHost || !from.includes("/"))) return undefined;
  return { state: "moved", message: `Moved: it now leads to ${finalUrl}`, movedTo: finalUrl };
}
