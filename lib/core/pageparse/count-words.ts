import { tidy, wordsOf } from "../text/words.ts";
import { type Page, type PageText, type Passage, TAG_CLASSES } from "./page.ts";

const NO_COUNTS = TAG_CLASSES.map(() => 0);
/** How much a word in a menu or footer counts, beside 1 for a word of the content. */
const BOILERPLATE_SHARE = 0.25;
const OPENING_LENGTH = 1500;
const CLOSING_LENGTH = 800;
/** Enough of the last passages to fill the closing. */
const CLOSING_PASSAGES = 100;

/** The part of PageParse that needs no document. */
export function countWords({ passages, keywords, ...page }: PageText): Page {
  const byWord = new Map<string, number[]>();
  const count = (text: string, tagClass: number, share = 1): void => {
    for (const word of wordsOf(text)) {
      let counts = byWord.get(word);
      if (!counts) {
        counts = NO_COUNTS.slice();
        byWord.set(word, counts);
      }
      counts[tagClass] += share;
    }
  };
  for (const [text, tagClass, isBoilerplate] of passages) {
    count(text, tagClass, isBoilerplate ? BOILERPLATE_SHARE : 1);
  }
  count(page.title, TAG_CLASSES.indexOf("title"));
  count(`${page.description} ${keywords}`, TAG_CLASSES.indexOf("meta"));
  return { ...page, opening: openingOf(passages), closing: closingOf(passages), words: [...byWord] };
}

function openingOf(passages: Passage[]): string {
  let opening = "";
  for (const [text, , isBoilerplate] of passages) {
    if (opening.length >= OPENING_LENGTH) break;
    if (!isBoilerplate) opening += ` ${tidy(text)}`;
  }
  return opening.trim().slice(0, OPENING_LENGTH);
}

function closingOf(passages: Passage[]): string {
  const texts = passages.slice(-CLOSING_PASSAGES).map(([text]) => text);
  return tidy(texts.join(" ")).slice(-CLOSING_LENGTH);
}
