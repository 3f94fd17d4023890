import { tidy, wordsOf } from "../text/words.ts";
import { type Page, type PageText, type Passage, TAG_CLASSES } from "./page.ts";

const NO_COUNTS = TAG_CLASSES.map(() => 0);
const ANCHOR = TAG_CLASSES.indexOf("anchor");
/** How much a word in a menu or footer counts, beside 1 for a word of the content. */
const BOILERPLATE_SHARE = 0.25;
const OPENING_LENGTH = 1500;
/** In characters. A page with this much main text has a topic, whatever else it says. */
export const MAIN_TEXT_LENGTH = 2500;
const HEADINGS_LENGTH = 200;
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
  return {
    ...page,
    opening: startOf(passages, OPENING_LENGTH, () => true),
    mainText: startOf(passages, MAIN_TEXT_LENGTH, (tagClass) => tagClass !== ANCHOR),
    headings: startOf(passages, HEADINGS_LENGTH, (tagClass) => tagClass < ANCHOR),
    closing: closingOf(passages),
    words: [...byWord],
  };
}

/** The start of the text in the wanted tag classes, menus aside. */
function startOf(passages: Passage[], length: number, isWanted: (tagClass: number) => boolean): string {
  let start = "";
  let gap = "";
  for (const [text, tagClass, isBoilerplate] of passages) {
    if (start.length >= length) break;
    if (text[0] === "\n") gap = "\n";
    if (isBoilerplate || !isWanted(tagClass)) continue;
    start += gap + tidy(text);
    gap = " ";
  }
  return start.trim().slice(0, length);
}

function closingOf(passages: Passage[]): string {
  const texts = passages
    .slice(-CLOSING_PASSAGES)
    .map(([text]) => (text[0] === "\n" ? "\n" : " ") + tidy(text));
  return texts.join("").trim().slice(-CLOSING_LENGTH);
}
