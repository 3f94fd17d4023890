import { beliefOf } from "../../core/classify/belief.ts";
import { loadProfile } from "../../core/classify/profile.ts";
import type { Index } from "../../core/index/open-index.ts";
import type { Page } from "../../core/pageparse/page.ts";
import { cutPath, isWithin, readable } from "../../core/tree/path.ts";
import { languageOfPath } from "../tree/languages.ts";
import { groupOf, placeOfPath } from "./levels.ts";
import { fileTopic } from "./place-topics.ts";
import { cluesInWords, likeliestTopic, suggestRegional } from "./suggest-regional.ts";
import { type Survey, surveyPage } from "./survey.ts";

/** The text speaks for a place or a topic from this chance on, and against it below the other. */
const LIKELY = { place: 0.25, topic: 0.3 };
const HOPELESS = { place: 0.01, topic: 0.01 };
/** Another place must have this chance for a "no". A name without an address seldom reaches it, and may be a customer's. */
const SURELY_ELSEWHERE = 0.95;
/** Fewer words than this are a name, and never earn a "no" for their topic. */
const FEWEST_WORDS = 5;

export interface RegionalFit {
  verdict: "yes" | "no" | "unsure";
  reason: string;
  /** From 0 to 1: the lower, the likelier misplaced. */
  plausibility: number;
  /** A category under Regional that suits the text better. */
  betterIn?: string;
}

/** Whether a page or an entry belongs at `path`, which lies in a Regional, going by its place and by its topic. */
export async function fitUnderRegional(
  index: Index,
  page: Page,
  path: string,
  url = "",
): Promise<RegionalFit> {
  const profile = await loadProfile(index, page);
  const survey = await surveyPage(index, page, url, profile, languageOfPath(path));
  if (!survey) return { verdict: "unsure", reason: "The index does not know this place.", plausibility: 0.5 };
  const [byPlace, byTopic] = [fitOfPlace(survey, path), fitOfTopic(index, survey, page, path)];
  const parts = byTopic ? [byPlace, byTopic] : [byPlace];
  const against = parts.filter(({ verdict }) => verdict === "no");
  const verdict =
    against.length > 0 ? "no" : parts.every((part) => part.verdict === "yes") ? "yes" : "unsure";
  const betterIn =
    byPlace.betterIn === undefined ? byTopic?.betterIn : suggestRegional(index, survey)[0].path;
  return {
    verdict,
    reason: (against.length > 0 ? against : parts).map(({ reason }) => reason).join(" "),
    plausibility: Math.min(...parts.map(({ plausibility }) => plausibility)),
    ...(betterIn && betterIn !== path && { betterIn }),
  };
}

function fitOfPlace({ atlas: { tree }, places }: Survey, path: string): RegionalFit {
  const [best] = places;
  if (!best) return { verdict: "unsure", reason: "Nothing tells where the site is.", plausibility: 0.5 };
  const claimed = tree.findNearest(placeOfPath(path));
  const chanceOf = (counts: (category: number) => boolean): number =>
    places.reduce((sum, { category, chance }) => sum + (counts(category) ? chance : 0), 0);
  const here = places.find(({ category, chance }) => category === claimed && chance >= LIKELY.place);
  const nameOf = (category: number): string => readable(tree.nameOf(category));
  const reason = `The site is in ${nameOf((here ?? best).category)}, going by the ${cluesInWords(here ?? best)}.`;
  if (here && tree.pathOf(claimed) === placeOfPath(path)) return { verdict: "yes", reason, plausibility: 1 };

  // A county, a region and a metro area hold towns that the directory lists beside them, not below them.
  const group = tree.lineageOf(claimed).findLast((each) => groupOf(tree.nameOf(each)) === "areas");
  const area = group === tree.parents[claimed] ? tree.parents[group] : claimed;
  const isNested = (category: number): boolean => tree.holds(area, category) || tree.holds(category, claimed);
  const nested = chanceOf(isNested);
  const isElsewhere =
    nested < HOPELESS.place && chanceOf((category) => !isNested(category)) >= SURELY_ELSEWHERE;
  const isBetter = best.chance >= SURELY_ELSEWHERE && !tree.holds(best.category, claimed);
  const betterIn = isBetter ? tree.pathOf(best.category) : undefined;
  if (isElsewhere) return { verdict: "no", reason, plausibility: 0, betterIn };
  return { verdict: "unsure", reason, plausibility: Math.max(nested, 0.25) / 2, betterIn };
}

/** Nothing if there is no topic to judge: a small place lists all its sites together. */
function fitOfTopic(
  index: Index,
  { atlas, topics }: Survey,
  page: Page,
  path: string,
): RegionalFit | undefined {
  const { tree } = atlas;
  const placePath = placeOfPath(path);
  const home = tree.findNearest(placePath);
  const place = atlas.placeOf(home);
  const claimed = path.slice(placePath.length + 1);
  if (!place || topics.length === 0) {
    return claimed ? { verdict: "unsure", reason: "Nothing tells its topic.", plausibility: 0.5 } : undefined;
  }
  const filed = topics.map(([topic, chance]) => ({ chance, ...fileTopic(index, atlas, place, home, topic) }));
  const best = fileTopic(index, atlas, place, home, likeliestTopic(beliefOf(topics)));
  const better =
    tree.pathOf(home) === placePath && best.category !== home ? tree.pathOf(best.category) : undefined;
  if (claimed === "") {
    const reason = `This place has a category for ${readable(best.topic)}.`;
    return better ? { verdict: "yes", reason, plausibility: 0.75, betterIn: better } : undefined;
  }
  const chanceIn = (topic: string): number | undefined => {
    const inside = filed.filter((each) => isWithin(each.topic, topic));
    return inside.length > 0 ? inside.reduce((sum, { chance }) => sum + chance, 0) : undefined;
  };
  const broad = chanceIn(cutPath(claimed, 1));
  if (broad === undefined)
    return { verdict: "unsure", reason: "Clew does not know this topic.", plausibility: 0.5 };
  const narrow = chanceIn(cutPath(claimed, 2)) ?? broad;
  if (narrow >= LIKELY.topic) {
    return {
      verdict: "yes",
      reason: `The text speaks for ${readable(cutPath(claimed, 2))}.`,
      plausibility: narrow,
    };
  }
  const isClear = page.words.length >= FEWEST_WORDS && best.topic !== "";
  const isWrong = isClear && (broad < HOPELESS.topic || narrow < HOPELESS.topic ** 1.5);
  return {
    verdict: isWrong ? "no" : "unsure",
    reason: isClear
      ? `The text speaks for ${readable(best.topic)} rather than ${readable(cutPath(claimed, 2))}.`
      : `The text says little for or against ${readable(cutPath(claimed, 2))}.`,
    plausibility: narrow,
    betterIn: isClear ? (better ?? tree.pathOf(home)) : undefined,
  };
}
