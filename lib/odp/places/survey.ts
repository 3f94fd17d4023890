import { loadProfile, type Profile, profileTexts } from "../../core/classify/profile.ts";
import type { Index } from "../../core/index/open-index.ts";
import type { Page } from "../../core/pageparse/page.ts";
import { termOf } from "../../core/text/terms.ts";
import { wordsOf } from "../../core/text/words.ts";
import { type Atlas, openAtlas } from "./atlas.ts";
import { type LikelyPlace, likelyPlaces, type Sighting } from "./likely-places.ts";
import { chanceOfLogOdds, localLogOdds } from "./local-interest.ts";
import { topicChances } from "./topic-model.ts";

/** The page says where it is if its places have this chance together. */
const LEAST_CHANCE_OF_A_PLACE = 0.55;
/** The words of a place with this chance say nothing of the topic. */
const LEAST_CHANCE_TO_DROP_WORDS = 0.1;
const MOST_WORDS = 3;

/** All that a page says of its place and of its topic there. */
export interface Survey {
  /** That of the text's own language if it has the place, and else the English one. */
  atlas: Atlas;
  language: string;
  /** Likeliest first, one for each category. Empty if the page does not say where it is. */
  places: (LikelyPlace & { category: number })[];
  /** The chance of each topic of the template. */
  topics: [topic: string, chance: number][];
  /** Those of the title and description, and the few words that say most. */
  terms: Set<string>;
  words: string[];
  /** The page's words that name its likely places. */
  placeWords: string[];
  /** Of being local, before the place is counted. */
  logOdds: number;
}

/** With `only`, no other Regional than that language's is considered. */
export async function surveyPage(
  index: Index,
  page: Page,
  url: string,
  profile: Profile,
  only?: string,
): Promise<Survey | undefined> {
  const { language } = profile;
  const languages = only ? [only] : [...new Set([language, "en"])];
  const [logOdds, atlases] = await Promise.all([
    localLogOdds(index, page, profile),
    Promise.all(languages.map((each) => openAtlas(index, each))),
  ]);
  const sighting = { page, url, language, localChance: chanceOfLogOdds(logOdds) };
  const [best] = atlases
    .flatMap((atlas) => (atlas ? [{ atlas, places: placesIn(atlas, sighting) }] : []))
    .sort((a, b) => precisionOf(b) - precisionOf(a));
  if (!best) return undefined;
  const placeWords = wordsOfPlaces(best.places);
  // "Thailand" would make any site one of travel.
  const rest = { ...page, words: page.words.filter(([word]) => !placeWords.includes(word)) };
  const plain = placeWords.length === 0 ? profile : await loadProfile(index, rest, url);
  const topical = plain.vector ? plain : ((await inLanguageOfPlace(index, best, rest)) ?? plain);
  return {
    ...best,
    language,
    topics: await topicChances(index, topical),
    terms: new Set(wordsOf(`${page.title} ${page.description}`).map(termOf)),
    words: (topical.leadingWords ?? []).slice(0, MOST_WORDS).map(({ word }) => word),
    placeWords,
    logOdds,
  };
}

/** "Boulangerie à Lyon" is too short for its language to be detected, but its place tells. */
async function inLanguageOfPlace(
  index: Index,
  { atlas, places: [best] }: Pick<Survey, "atlas" | "places">,
  { words }: Page,
): Promise<Profile | undefined> {
  const language = best && atlas.gazetteer.countryOf(best.place.rows[0]).languages[0];
  if (!language) return undefined;
  await index.model.wordTables.load(language);
  return profileTexts(
    index,
    words.map(([text]) => ({ text, weight: 1 })),
    language,
  );
}

function placesIn(atlas: Atlas, sighting: Sighting): Survey["places"] {
  const byCategory = new Map<number, Survey["places"][number]>();
  let total = 0;
  for (const likely of likelyPlaces(atlas, sighting)) {
    const { category } = likely.place;
    if (category === undefined) continue;
    const first = byCategory.get(category) ?? { ...likely, category, chance: 0 };
    first.chance += likely.chance;
    total += likely.chance;
    byCategory.set(category, first);
  }
  return total < LEAST_CHANCE_OF_A_PLACE ? [] : [...byCategory.values()].sort((a, b) => b.chance - a.chance);
}

/** The level of the best place's category: a town's is the highest. */
function precisionOf({ atlas, places: [best] }: Pick<Survey, "atlas" | "places">): number {
  if (!best) return -1;
  return best.place.isListed ? best.place.level : (atlas.placeOf(best.category)?.level ?? 0);
}

function wordsOfPlaces(places: LikelyPlace[]): string[] {
  const likely = places.filter(({ chance }) => chance >= LEAST_CHANCE_TO_DROP_WORDS);
  return [...new Set(likely.flatMap(({ clues }) => clues.flatMap(({ name = "" }) => wordsOf(name))))];
}
