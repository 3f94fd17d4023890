import punycode from "punycode/punycode.js";
import { parse } from "tldts";
import { wordsOf } from "../text/words.ts";
import { hostOfKey } from "./url.ts";

/** How surprising a word is (its IDF), or `undefined` if it is not a word. */
export type WordCost = (word: string) => number | undefined;

const SHORTEST_PIECE = 3;
const LONGEST_PIECE = 20;
/** Costs in units of IDF. A stray letter is dear enough that "chess" beats skipping it, but "ess" does not. */
const PIECE_COST = 5;
const STRAY_LETTER_COST = 5.5;

/** The runs of letters in a URL key that may mean something: the host without its suffix, the path and a route's path. */
export function urlRunsOf(key: string, sharedDomain?: string): string[] {
  const host = hostOfKey(key);
  const suffix = sharedDomain ?? parse(host, { allowPrivateDomains: true }).publicSuffix ?? "";
  const path = key
    .slice(host.length)
    .replace(/\?.*|#[^/].*/, "")
    .replace(/\.\w{2,5}$/, "");
  const name = inOwnLetters(host.slice(0, host.length - suffix.length));
  const text = `${name} ${path.includes("%") ? unescaped(path) : path}`;
  return wordsOf(text.replace(/\d+/g, " "));
}

/** "xn--bcher-kva" gives "bücher". A label that only looks like Punycode says nothing. */
function inOwnLetters(host: string): string {
  return host.replace(/(?<![^.])xn--[^.]*/g, (label) => {
    try {
      return punycode.toUnicode(label);
    } catch {
      return "";
    }
  });
}

function unescaped(path: string): string {
  return new URLSearchParams(`path=${path.replaceAll("&", " ")}`).get("path") ?? "";
}

/**
 * Cuts a run of letters into its likeliest words, skipping letters that fit none:
 * "ukchessclub" gives "chess", "club". `isPrefix` lets the search stop early.
 */
export function cutIntoWords(run: string, costOf: WordCost, isPrefix: (text: string) => boolean): string[] {
  const costs = new Array<number>(run.length + 1).fill(Number.POSITIVE_INFINITY);
  const lastPiece = new Array<number>(run.length + 1).fill(1);
  const offer = (start: number, length: number, cost: number): void => {
    if (costs[start] + cost >= costs[start + length]) return;
    costs[start + length] = costs[start] + cost;
    lastPiece[start + length] = length;
  };
  costs[0] = 0;
  for (let start = 0; start < run.length; start++) {
    offer(start, 1, STRAY_LETTER_COST);
    for (let length = SHORTEST_PIECE; length <= Math.min(LONGEST_PIECE, run.length - start); length++) {
      const piece = run.slice(start, start + length);
      if (!isPrefix(piece)) break;
      const cost = costOf(piece);
      if (cost !== undefined) offer(start, length, PIECE_COST + cost);
    }
  }
  const words: string[] = [];
  for (let end = run.length; end > 0; end -= lastPiece[end]) {
    if (lastPiece[end] > 1) words.unshift(run.slice(end - lastPiece[end], end));
  }
  return words;
}
