import { translateQuery } from "../classify/translate-query.ts";
import type { Index } from "../index/open-index.ts";
import { likelyLanguagesOf } from "../text/language.ts";
import { wordsOf } from "../text/words.ts";
import { isWithin } from "../tree/path.ts";
import { DEFAULT_LIMIT, type SearchOptions, type SearchResult, searchCategories } from "./search.ts";

/** The second English word for a foreign one is often the directory's own, as "soccer" after "football". */
const MOST_READINGS = 2;
/** Of the detector's guesses, this many are asked for a word's nearest meaning. */
const MOST_LANGUAGES = 2;

/**
 * Like `searchCategories`, but words in another language also find what their English ones do. The two kinds of result
 * take turns, and a category that has the typed words in its path stays first.
 */
export async function searchInAnyLanguage(
  index: Index,
  query: string,
  options: SearchOptions = {},
): Promise<SearchResult[]> {
  const own = searchCategories(index, query, options);
  if (!mayBeForeign(index, query, own[0])) return own;
  const translated = await translateQuery(index, query);
  const words = translated?.words ?? (own.length === 0 ? await nearestMeaningsOf(index, query) : []);
  if (words.length === 0) return own;

  const readings = Array.from({ length: MOST_READINGS }, (_, rank) =>
    words.map((english) => english[rank] ?? english[0]).join(" "),
  );
  const others = [...new Set(readings)].map((translation) =>
    searchCategories(index, translation, options).map((result) => ({ ...result, keywords: [], translation })),
  );
  const inTurns = (own[0]?.keywords.length === 0 ? [own, ...others] : [...others, own])
    .flatMap((list) => list.map((result: SearchResult, rank) => ({ result, rank })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ result }) => result);
  return inTurns
    .filter(({ path }, place) => inTurns.findIndex((each) => each.path === path) === place)
    .slice(0, options.limit ?? DEFAULT_LIMIT);
}

/** A word that English lacks has only light glosses, as "将棋" (shogi) has "chess". They are better than no result. */
async function nearestMeaningsOf({ model }: Index, query: string): Promise<string[][]> {
  const words = wordsOf(query);
  for (const language of likelyLanguagesOf(query).slice(0, MOST_LANGUAGES)) {
    const table = await model.wordTables.load(language);
    if (table && words.every((word) => table.has(word)))
      return words.map((word) =>
        table
          .glossesOf(word)
          .slice(0, 1)
          .map(([english]) => english),
      );
  }
  return [];
}

/** Translating reads several languages' tables, which a path or an unfinished English word must not wait for. */
function mayBeForeign({ model, rules }: Index, query: string, best: SearchResult | undefined): boolean {
  if (rules.pathOfTyped(query).includes("/")) return false;
  if (!best) return true;
  if (rules.languageRoots.some((root) => isWithin(best.path, root))) return !query.includes("/");
  return (
    best.keywords.length > 0 && wordsOf(query).some((word) => model.wordVectors.rowOf(word) === undefined)
  );
}
