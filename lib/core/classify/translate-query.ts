import type { Index } from "../index/open-index.ts";
import { likelyLanguagesOf } from "../text/language.ts";
import { contentWordsOf } from "../text/terms.ts";

/** The detector makes little of a word or two. After this many of its guesses, a script's largest languages are tried. */
const MOST_GUESSES = 3;
const LARGEST_LANGUAGES: [script: RegExp, languages: string][] = [
  [/\p{sc=Cyrillic}/u, "ru uk bg"],
  [/\p{sc=Han}/u, "zh ja"],
  [/\p{sc=Arabic}/u, "ar fa ur"],
  [/\p{sc=Greek}/u, "el"],
  [/\p{sc=Hebrew}/u, "he"],
  [/\p{sc=Thai}/u, "th"],
  [/\p{sc=Devanagari}/u, "hi"],
  [/\p{sc=Bengali}/u, "bn"],
  [/\p{sc=Tamil}/u, "ta"],
  [/\p{sc=Latin}/u, "de fr es it nl pl pt tr da sv cs ca"],
];
/** A lighter gloss is a guess, or a mere neighbour of the meaning. With one of the sure weight, no more tables are read. */
const LEAST_WEIGHT = 0.25;
const SURE_WEIGHT = 0.5;

export interface TranslatedQuery {
  language: string;
  /** For each of the query's words but its stop words, its English ones, best first. */
  words: string[][];
}

/** A query that is not English, in English: "Schach" gives "chess". Gives nothing unless a table knows every word. */
export async function translateQuery({ model }: Index, query: string): Promise<TranslatedQuery | undefined> {
  const guesses = likelyLanguagesOf(query).filter((language) => model.wordTables.covers(language));
  const largest = LARGEST_LANGUAGES.find(([script]) => script.test(query))?.[1].split(" ") ?? [];
  let best: TranslatedQuery | undefined;
  let mostWeight = 0;
  for (const language of new Set([...guesses.slice(0, MOST_GUESSES), ...largest])) {
    const table = await model.wordTables.load(language);
    const own = contentWordsOf(query, language);
    if (!table || !own.some((word) => table.has(word))) continue;
    const glosses = own.map((word) => table.glossesOf(word).filter(([, weight]) => weight >= LEAST_WEIGHT));
    const weight = Math.min(...glosses.map(([first]) => first?.[1] ?? 0));
    if (weight > mostWeight)
      best = { language, words: glosses.map((each) => each.map(([english]) => english)) };
    mostWeight = Math.max(mostWeight, weight);
    if (weight >= SURE_WEIGHT) break;
  }
  return best;
}
