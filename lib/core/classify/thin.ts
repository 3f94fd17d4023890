import type { Index } from "../index/open-index.ts";
import { isFiller } from "../notices/filler.ts";
import { noticeOf } from "../notices/notice-of.ts";
import { sentencesOf } from "../notices/sentences.ts";
import type { Page } from "../pageparse/page.ts";
import { isHomonym } from "../text/homonyms.ts";
import { sumOf } from "../text/sums.ts";
import { wordsOf } from "../text/words.ts";
import type { Profile } from "./profile.ts";

/**
 * A word's vector is as long as the word is telling: "chess" has 1.1, "jazz" 0.5, "solutions" 0.3 and "welcome" 0.1.
 * A sure answer needs this much from all words together.
 */
const ENOUGH_TO_TELL = 0.45;
/** A shorter vector counts half, so that a firm's "Global Solutions" does not add up to a topic. */
const TELLING_VECTOR = 0.4;
/** What a homonym counts, and a name that only the index knows. Two of them settle each other. */
const DOUBTFUL_WORD = 0.25;
/** A page that would be a notice with this many times the room for other content is not turned away, but not trusted. */
const LEEWAY = 3;
/** Of a bookmark's title such as "Sorry, that page could not be found". */
const MOST_WORDS_OF_A_NOTICE = 12;

/** Whether a text says too little for a sure answer, however its few words may score. */
export function isTooThin(index: Index, page: Page, profile: Profile): boolean {
  if (profile.language === "en" && tellingOf(index, profile) < ENOUGH_TO_TELL) return true;
  if (page.opening) return noticeOf(page, LEEWAY) !== undefined;
  const text = `${page.title}\n${page.description}`;
  return (
    isFiller(wordsOf(text)) || (page.words.length <= MOST_WORDS_OF_A_NOTICE && isOnlyANotice(page, text))
  );
}

function tellingOf({ model }: Index, { leadingWords = [], terms }: Profile): number {
  const lengths = leadingWords.map(({ word, row }) => {
    const length = model.wordVectors.lengthOf(row);
    if (length < TELLING_VECTOR) return length / 2;
    return isHomonym(word) ? DOUBTFUL_WORD : length;
  });
  const names = terms.filter(({ word }) => model.wordVectors.rowOf(word) === undefined);
  return sumOf(lengths) + DOUBTFUL_WORD * names.length;
}

function isOnlyANotice(page: Page, text: string): boolean {
  return sentencesOf(text).every(({ explained }) => explained === 1) && noticeOf(page) !== undefined;
}
