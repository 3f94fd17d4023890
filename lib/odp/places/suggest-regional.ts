import { type Belief, beliefOf, chanceWithin } from "../../core/classify/belief.ts";
import type { Suggestion } from "../../core/classify/classify.ts";
import type { Index } from "../../core/index/open-index.ts";
import { addWeight, sumOf } from "../../core/text/sums.ts";
import { lineageOf, parentOf, readable } from "../../core/tree/path.ts";
import { languageName } from "../tree/languages.ts";
import { areNamesakes, clueNaming, type LikelyPlace } from "./likely-places.ts";
import { byName, type Filing, fileTopic } from "./place-topics.ts";
import type { Survey } from "./survey.ts";

const MOST_SUGGESTIONS = 3;
/** From these chances on, a further place and a further category of the first are offered, and a topic is counted. */
const LEAST_CHANCE = { place: 0.08, category: 0.03, topic: 0.001 };
/** Editors keep this share of a category's sites one level up, as they make a subcategory only for several sites. */
const KEPT_ABOVE = 0.2;
/** The first suggestion goes one level deeper if that keeps this share of the topic's chance. */
const LEAST_SHARE_TO_DESCEND = 0.4;
/** This share will do if the text has the deeper category's name. */
const LEAST_SHARE_IF_NAMED = 0.2;

export interface RegionalSuggestion extends Suggestion {
  /** The path below the place where such a site goes, even if this place lacks it. Empty if nothing tells. */
  topic: string;
  /** What settled the place, and why the path stops where it does. */
  reason: string;
}

/** The likeliest category of each likely place, and then the first place's other categories. */
export function suggestRegional(index: Index, survey: Survey): RegionalSuggestion[] {
  const places = survey.places.filter(({ chance }, rank) => rank === 0 || chance >= LEAST_CHANCE.place);
  const lists = places.slice(0, MOST_SUGGESTIONS).map((likely) => suggestionsIn(index, survey, likely));
  return [...lists.map(([best]) => best), ...(lists[0]?.slice(1) ?? [])].slice(0, MOST_SUGGESTIONS);
}

/** The deepest topic that is likely enough, found from the top down. */
export function likeliestTopic(topics: Belief, below = ""): string {
  const [best] = [...topics]
    .filter(([path]) => parentOf(path) === below)
    .sort((a, b) => b[1].within - a[1].within);
  const isLikely = best && best[1].within >= LEAST_SHARE_TO_DESCEND * chanceWithin(topics, below);
  return isLikely ? likeliestTopic(topics, best[0]) : below;
}

function suggestionsIn(index: Index, survey: Survey, likely: Survey["places"][number]): RegionalSuggestion[] {
  const { atlas, topics, terms } = survey;
  const { tree } = atlas;
  const { place, category: home } = likely;
  const file = (topic: string): Filing => fileTopic(index, atlas, place, home, topic);
  const filings = topics
    .filter(([, chance]) => chance >= LEAST_CHANCE.topic)
    .map(([topic, chance]) => ({ chance, ...file(topic) }));
  const first = file(likeliestTopic(beliefOf(topics)));
  const isWhole = first.topic !== "" && tree.pathOf(first.category).endsWith(`/${first.topic}`);
  const chanceIn = (category: number): number =>
    sumOf(filings.map((each) => (tree.holds(category, each.category) ? each.chance : 0)));
  // The classifier has weighed the topics that it knows, so a pub's "beer garden" does not make it a garden centre.
  const namedIn = (category: number): number => {
    const child = byName(atlas, category, terms);
    const isOutweighed = chanceIn(child) < LEAST_SHARE_IF_NAMED * chanceIn(category);
    return isOutweighed && topics.some(([topic]) => tree.holds(child, file(topic).category))
      ? category
      : child;
  };
  const named = isWhole ? namedIn(first.category) : first.category;
  const exact = new Map([[first.category, 1]]);
  for (const { category, chance } of filings) {
    const child = namedIn(category);
    if (category !== home && child !== category) addWeight(exact, child, chance);
    addWeight(exact, category, chance * (1 - KEPT_ABOVE));
    addWeight(exact, category === home ? home : tree.parents[category], chance * KEPT_ABOVE);
  }
  const others = [...exact]
    .filter(([, chance]) => chance >= LEAST_CHANCE.category)
    .sort((a, b) => b[1] - a[1]);

  return [...new Set([named, ...others.map(([category]) => category)])].map((category) => {
    const counted = category === named && chanceIn(named) === 0 ? first.category : category;
    const inside = filings.filter((each) => tree.holds(counted, each.category));
    const share = category === home ? 1 : chanceIn(counted);
    const path = tree.pathOf(category);
    const own = path.slice(tree.pathOf(home).length + 1);
    // A further category has a topic of its own, unless it only holds the first.
    const landed = inside.filter((each) => each.category === category).sort((a, b) => b.chance - a.chance)[0];
    const fuller = tree.holds(category, first.category) ? first.topic : (landed?.topic ?? own);
    const topic = lineageOf(fuller).includes(own) || own === "" ? fuller : own;
    return {
      path,
      confidence: Math.round(1000 * likely.chance * share) / 1000,
      words: [...new Set([...likely.clues.flatMap(({ name }) => name ?? []).slice(0, 2), ...survey.words])],
      topic,
      reason: reasonFor(survey, likely, topic !== own),
    };
  });
}

function reasonFor(
  { atlas, language, places }: Survey,
  likely: Survey["places"][number],
  lacksTopic: boolean,
): string {
  const name = readable(atlas.tree.nameOf(likely.category));
  const namesake = places.some(
    (other) => other !== likely && other.chance >= LEAST_CHANCE.place && areNamesakes(likely, other),
  );
  const written = clueNaming(likely.place, likely.clues)?.name;
  return [
    `${name}, going by the ${cluesInWords(likely)}.`,
    namesake && "Other places have the same name.",
    !likely.place.isListed && written && `It is the smallest place in the index that holds ${written}.`,
    lacksTopic && "It has no category for the whole topic.",
    language !== atlas.language &&
      `The index lacks this place in ${languageName(language)}, so this is the English one.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** "name and phone number". */
export function cluesInWords({ clues }: LikelyPlace): string {
  const kinds = new Set(clues.toSorted((a, b) => b.odds - a.odds).map(({ kind }) => kind));
  return [...kinds].join(", ").replace(/, (?!.*,)/, " and ");
}
