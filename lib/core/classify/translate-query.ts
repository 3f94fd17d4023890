import type { Index } from "../index/open-index.ts";
import { likelyLanguagesOf } from "../text/language.ts";
import { stopWordsOf } from "../text/stop-words.ts";
import { wordsOf } from "../text/words.ts";

/** A word or two tell little of their language, so the tables of this many are asked. */
const MOST_LANGUAGES = 6;
/** A lighter gloss is a guess, or a mere neighbour of the meaning. */
const LEAST_WEIGHT = 0.25;

export interface TranslatedQuery {
  language: string;
  /** For each of the query's words but its stop words, its English ones, best first. */
  words: string[][];
}

/** A query that is not English, in English: "Schach" gives "chess". Gives nothing unless a table knows every word. */
export async function translateQuery({ model }: Index, query: string): Promise<TranslatedQuery | undefined> {
  let best: TranslatedQuery | undefined;
  let mostWeight = 0;
  for (const language of likelyLanguagesOf(query)
    .filter((each) => model.wordTables.covers(each))
    .slice(0, MOST_LANGUAGES)) {
    const table = await model.wordTables.load(language);
    const own = wordsOf(query).filter((word) => !stopWordsOf(language).has(word));
    if (!table || !own.some((word) => table.has(word))) continue;
    const glosses = own.map((word) => table.glossesOf(word).filter(([, weight]) => weight >= LEAST_WEIGHT));
    const weight = Math.min(...glosses.map(([first]) => first?.[1] ?? 0));
    if (weight <= mostWeight) continue;
    mostWeight = weight;
    best = { language, words: glosses.map((each) => each.map(([english]) => english)) };
  }
  return best;
}
