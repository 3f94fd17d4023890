import { type Belief, chanceWithin } from "../../core/classify/belief.ts";
import { pickPaths } from "../../core/classify/suggest.ts";
import { ignoringLanguage } from "../../core/classify/topics.ts";
import type { Index } from "../../core/index/open-index.ts";
import { lineageOf } from "../../core/tree/path.ts";
import type { Chances, Odds } from "./link.ts";

/** A whole belief names hundreds of categories. This many picks and their ancestors take about 500 bytes. */
const STORED_PICKS = 3;

/** Any text gives the languages' branches some chance. With more than this, it is in one of those languages. */
const FOREIGN_CHANCE = 0.5;
/** A link whose likeliest topic has less chance than this is better found under its language. */
const LEAST_TOPIC_CHANCE = 0.25;

const rounded = (chance: number): number => Math.min(1, Math.round(chance * 10_000) / 10_000);

/** The part of a belief that is worth storing. */
export function chancesOf(belief: Belief): Chances {
  const paths = new Set(pickPaths(belief, STORED_PICKS).flatMap(lineageOf));
  return [...paths].map((path) => [
    path,
    rounded(belief.get(path)?.exact ?? 0),
    rounded(chanceWithin(belief, path)),
  ]);
}

/** For a text in another language, the chances of its topic. */
export function topicsOf(index: Index, belief: Belief): Pick<Odds, "topics"> {
  if (chanceWithin(belief, index.rules.languageRoot) <= FOREIGN_CHANCE) return {};
  const topics = chancesOf(ignoringLanguage(index, belief));
  const isLikely = topics.some(([, , within]) => within >= LEAST_TOPIC_CHANCE);
  return isLikely ? { topics } : {};
}

export function oddsOf(index: Index, belief: Belief): Odds {
  return { chances: chancesOf(belief), ...topicsOf(index, belief) };
}

export function beliefOfChances(chances: Chances): Belief {
  return new Map(chances.map(([path, exact, within]) => [path, { exact, within }]));
}
