import { lengthInLetters, patternOfList, spacedWords } from "../text/word-list.ts";
import { MEANINGS, type Meaning } from "./meanings.ts";

/** A sentence, a line or one part of a title, and what it says of the things that notices say. */
export interface Sentence {
  meanings: Set<Meaning | "host">;
  /** In Latin letters. */
  length: number;
  /** The share of its letters that those meanings account for. */
  explained: number;
}

const BETWEEN_SENTENCES = /\n|[.!?…]\s|[。！？|•·»]|\s[-–—:/]+\s/;
const HOST = /\b(?:[a-z\d][a-z\d-]{0,62}\.){1,4}[a-z]{2,12}\b(?<!\.js)/gi;

const patterns = new Map<Meaning, RegExp>();

/** Each is made on first use, as a click on a long page needs only two. */
function patternOf(meaning: Meaning): RegExp {
  const pattern = patterns.get(meaning) ?? patternOfList(MEANINGS[meaning]);
  patterns.set(meaning, pattern);
  return pattern;
}

export function mentions(text: string, ...meanings: Meaning[]): boolean {
  const words = spacedWords(text);
  return meanings.some((meaning) => words.search(patternOf(meaning)) >= 0);
}

export function sentencesOf(text: string): Sentence[] {
  return text
    .split(BETWEEN_SENTENCES)
    .map(read)
    .filter(({ length }) => length > 0);
}

function read(sentence: string): Sentence {
  const withoutHosts = sentence.replace(HOST, " ");
  const meanings: Sentence["meanings"] = new Set(withoutHosts === sentence ? [] : ["host"]);
  const words = spacedWords(withoutHosts);
  const rest = words.split("");
  for (const meaning of Object.keys(MEANINGS) as Meaning[]) {
    for (const { 0: found, index } of words.matchAll(patternOf(meaning))) {
      meanings.add(meaning);
      rest.fill(" ", index, index + found.length);
    }
  }
  const length = lengthInLetters(words);
  return { meanings, length, explained: 1 - lengthInLetters(rest.join("")) / length };
}
