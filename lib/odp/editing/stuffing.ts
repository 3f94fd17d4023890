import type { Page } from "../../core/pageparse/page.ts";
import { addWeight } from "../../core/text/sums.ts";
import { termOf } from "../../core/text/terms.ts";
import { wordsOf } from "../../core/text/words.ts";

/**
 * A keyword is stuffed when it comes this often and makes up this share of the words. Less is needed among words that
 * court a search engine. More is needed of a real page, as one in fifty honest home pages repeats its trade five times.
 */
const STUFFED = {
  plain: { times: 5, share: 0.3 },
  courting: { times: 4, share: 0.15 },
  page: { times: 10, share: 0.3 },
};
const COURTING =
  /\b(?:cheap(?:est)?|best|buy|discount|affordable|top|near me|low cost|günstig|billig|pas cher|barat[oa]s?)\b/gi;
const FEWEST_COURTING = 3;
/** Shorter words are articles and the like in most languages. */
const SHORTEST_KEYWORD = 4;
const LONGEST_READ = 2000;

const PHONE_NUMBER = /\+?\d(?:[\s().~_*–-]{0,3}\d){8,13}/g;
/** Its last digits name a number, with or without its country's code. */
const DIGITS_COMPARED = 7;
/** A business may give its phone, its mobile and its fax. */
const MOST_PHONE_NUMBERS = 3;
/** False help lines put another firm's name and their own number where a search engine will show them. */
const HELP_LINE =
  /\b(?:support|help ?(?:line|desk)|customer (?:care|service)|toll[- ]?free|reservations?) (?:phone |contact )?number\b/i;

/** How a title and description are stuffed with keywords or phone numbers, if they are. */
export function stuffingOf({ title, description, opening }: Page, isSubmission: boolean): string | undefined {
  const text = `${title} | ${description || (isSubmission ? opening : "")}`.slice(0, LONGEST_READ);
  const isCourting = (text.match(COURTING)?.length ?? 0) >= FEWEST_COURTING;
  const least = isSubmission ? STUFFED[isCourting ? "courting" : "plain"] : STUFFED.page;
  return stuffedNumbers(text, title) ?? stuffedKeyword(text, least);
}

function stuffedNumbers(text: string, title: string): string | undefined {
  const numbers = numbersIn(text);
  const distinct = new Set(numbers).size;
  if (distinct > MOST_PHONE_NUMBERS || numbers.length - distinct >= 2)
    return `It gives a phone number ${numbers.length} times.`;
  const helpLine = numbersIn(title).length > 0 && HELP_LINE.exec(text);
  return helpLine
    ? `It advertises a “${helpLine[0].toLowerCase()}” in its title, as false help lines do.`
    : undefined;
}

function numbersIn(text: string): string[] {
  const found: string[] = text.match(PHONE_NUMBER) ?? [];
  return found.map((number) => number.replace(/\D/g, "").slice(-DIGITS_COMPARED));
}

function stuffedKeyword(text: string, least: typeof STUFFED.plain): string | undefined {
  const words = wordsOf(text);
  const counts = new Map<string, number>();
  for (const word of words) if (word.length >= SHORTEST_KEYWORD) addWeight(counts, termOf(word), 1);
  const times = Math.max(0, ...counts.values());
  if (times < least.times || times < least.share * words.length) return undefined;
  return `It is stuffed with keywords: “${words.find((word) => counts.get(termOf(word)) === times)}” comes ${times} times.`;
}
