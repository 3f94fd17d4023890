import type { Page } from "../../core/pageparse/page.ts";
import { patternOfList, spacedWords } from "../../core/text/word-list.ts";
import { stuffingOf } from "./stuffing.ts";
import { ONLOOKERS, TRADES, type Trade } from "./unwelcome-trades.ts";

/** Advice to look twice at a page or a submission. */
export interface Warning {
  kind: "adult" | "spam";
  /** One sentence for the editor. */
  reason: string;
}

/** What each distinct word counts. A telltale word is enough alone, and so is a subject with two words of its pitch. */
const POINTS = { telltale: 3, subject: 1, pitch: 1, innocent: -2 };
const ENOUGH_POINTS = 3;
/** A page with more distinct words than this may mention anything, so its text needs twice the points of its title. */
const MOST_WORDS_OF_A_SUBMISSION = 100;
const MOST_SUBJECTS = 2;
const LONGEST_READ = 2000;
const QUOTED_WORDS = 3;

const AFFILIATE_ADDRESS = /[?&](?:aff|affid|aff_id|affiliate|affiliate_id)=|\.hop\.clickbank\.net\b/i;

/** At most one warning of each kind. */
export function warningsOf(page: Page, url = ""): Warning[] {
  const head = spacedWords(`${page.title} ${page.description}`.slice(0, LONGEST_READ));
  const whole = head + spacedWords(page.opening).slice(1);
  const isShort = page.words.length <= MOST_WORDS_OF_A_SUBMISSION;
  const found = TRADES.flatMap((trade) => {
    const words = isShort
      ? wordsFor(trade, whole, ENOUGH_POINTS)
      : (wordsFor(trade, head, ENOUGH_POINTS) ?? wordsFor(trade, whole, 2 * ENOUGH_POINTS));
    return words
      ? [
          {
            kind: trade.kind,
            reason: `It looks like ${trade.name}: ${words.map((word) => `“${word}”`).join(", ")}.`,
          },
        ]
      : [];
  });
  const stuffing = stuffingOf(page, isShort);
  if (stuffing) found.push({ kind: "spam", reason: stuffing });
  if (AFFILIATE_ADDRESS.test(url)) found.push({ kind: "spam", reason: "Its address is an affiliate link." });
  return found.filter(({ kind }, place) => found.findIndex((each) => each.kind === kind) === place);
}

/** The words that give a trade away, if they have enough points. */
function wordsFor(trade: Trade, text: string, enough: number): string[] | undefined {
  const telltale = wordsIn(text, trade.telltale);
  const subject = wordsIn(text, trade.subject).slice(0, MOST_SUBJECTS);
  if (telltale.length + subject.length === 0) return undefined;
  const pitch = wordsIn(text, trade.pitch);
  const innocent = wordsIn(text, `${trade.innocent} ${ONLOOKERS}`);
  const isNew = (word: string): boolean => !telltale.some((phrase) => phrase.includes(word));
  const points =
    POINTS.telltale * telltale.length +
    (trade.subjectPoints ?? POINTS.subject) * subject.filter(isNew).length +
    POINTS.pitch * pitch.filter(isNew).length +
    POINTS.innocent * innocent.length;
  return points >= enough
    ? [...telltale, ...[...subject, ...pitch].filter(isNew)].slice(0, QUOTED_WORDS)
    : undefined;
}

const patterns = new Map<string, RegExp>();

function wordsIn(text: string, list: string): string[] {
  const pattern = patterns.get(list) ?? patternOfList(list);
  patterns.set(list, pattern);
  return [...new Set(text.match(pattern))];
}
