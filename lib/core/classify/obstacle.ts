import { type Glimpse, noticeOf } from "../notices/notice-of.ts";
import type { Notice } from "../notices/notices.ts";

/** Why a page says nothing about its site's topic. */
export type Obstacle =
  "empty" | "encoding" | "bot-check" | "consent-wall" | "error" | "parked" | "placeholder" | "sign-in";

export const OBSTACLE_MESSAGES: Record<Obstacle, string> = {
  empty: "Not enough to go on: this page has almost no text.",
  encoding: "Not enough to go on: this page's text is garbled, as its encoding is missing or wrong.",
  "bot-check": "Not enough to go on: this is a bot check, not the site itself.",
  "consent-wall": "Not enough to go on: this page only asks for consent to cookies.",
  error: "Not enough to go on: this is an error page.",
  parked: "Not enough to go on: this domain is parked or for sale.",
  placeholder: "Not enough to go on: this page only holds the place of a site.",
  "sign-in": "Not enough to go on: this page only asks you to sign in or subscribe.",
};

const FEWEST_WORDS = 3;
/** Of a text's characters, spaces aside. Lost accents and quotation marks stay below it, and leave most words whole. */
const MOST_UNDECODED_SHARE = 0.15;

const OBSTACLE_OF_NOTICE: Record<Notice, Obstacle> = {
  "bot-check": "bot-check",
  "consent-wall": "consent-wall",
  "default-page": "placeholder",
  error: "error",
  gone: "error",
  nothing: "empty",
  parked: "parked",
  placeholder: "placeholder",
  "sign-in": "sign-in",
};

/** It needs no index, so the popup, the command, the crawler and the builder all judge alike. */
export function obstacleOf(page: Glimpse): Obstacle | undefined {
  const notice = noticeOf(page);
  if (notice) return OBSTACLE_OF_NOTICE[notice];
  if (isUndecoded(page.title + page.opening)) return "encoding";
  return page.words.length < FEWEST_WORDS ? "empty" : undefined;
}

/** A decoder leaves U+FFFD for the bytes that it cannot read. */
function isUndecoded(text: string): boolean {
  return text.split("\ufffd").length - 1 > text.replace(/\s/g, "").length * MOST_UNDECODED_SHARE;
}
