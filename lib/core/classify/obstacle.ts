import type { Page } from "../pageparse/page.ts";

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
  "sign-in": "Not enough to go on: this page only asks you to sign in.",
};

const FEWEST_WORDS = 3;
/** Of a text's characters, spaces aside. Lost accents and quotation marks stay below it, and leave most words whole. */
const MOST_UNDECODED_SHARE = 0.15;

/** Telltale phrases, and the most distinct words that such a page has. An article about them has more. */
const SIGNS: [obstacle: Obstacle, mostWords: number, phrases: RegExp][] = [
  [
    "bot-check",
    120,
    /^just a moment|^attention required|checking (?:if the site connection|your browser)|verify(?:ing)? (?:that )?you are (?:a )?human|are you a (?:robot|human)|not a (?:ro)?bot\b|unusual traffic from|pardon our interruption|complete the (?:security check|captcha)|press (?:&|and) hold|enable javascript and cookies to continue/i,
  ],
  [
    "parked",
    250,
    /\b(?:this|the) (?:domain|website)(?: name)?(?: \S+)? (?:is|may be|has|was) (?:for sale|available for|parked|expired|(?:just |recently )?(?:been )?registered)|\.[a-z]{2,6} (?:is|may be) for sale|buy this domain|domain (?:is )?(?:for sale|parking)|parked (?:free|domain|by)|domain (?:steht zum verkauf|kaufen)/i,
  ],
  [
    "error",
    150,
    /^(?:error:? |http )?(?:40[0134]|410|429|50[0-4])\b\W*(?:$|error|not found|page|file|forbidden|bad|unauthori|gone|too many|internal|service|gateway)|\berror:? (?:40[0134]|5[02]\d)\b|\b404 (?:error|not found)|\b(?:page|file|site|url) (?:was |is )?(?:not found|(?:could|can) ?not be found)|^(?:not found|forbidden|access denied|service unavailable|bad gateway)|internal server error|account (?:has been )?suspended|error establishing a database|welcome to nginx|apache2? .{0,20}(?:default|test) page/i,
  ],
  [
    "error",
    60,
    /\b(?:down|closed|offline|unavailable) for (?:\w+ )?maintenance|\b(?:under|undergoing) (?:\w+ )?maintenance|\bmaintenance mode|\b(?:site|page|service) is temporarily unavailable/i,
  ],
  [
    "consent-wall",
    150,
    /^before you continue|^(?:cookie (?:consent|wall)|we value your privacy|your privacy choices)/i,
  ],
];

/** Of the distinct words, only their number counts. */
type Glimpse = Pick<Page, "title" | "opening"> & { words: readonly unknown[] };

export function obstacleOf({ title, opening, words }: Glimpse): Obstacle | undefined {
  const sign = SIGNS.find(
    ([, mostWords, phrases]) =>
      words.length <= mostWords && (phrases.test(title) || phrases.test(opening.slice(0, 400))),
  );
  if (sign) return sign[0];
  if (isUndecoded(title + opening)) return "encoding";
  return words.length < FEWEST_WORDS ? "empty" : undefined;
}

/** A decoder leaves U+FFFD for the bytes that it cannot read. */
function isUndecoded(text: string): boolean {
  return text.split("\ufffd").length - 1 > text.replace(/\s/g, "").length * MOST_UNDECODED_SHARE;
}
