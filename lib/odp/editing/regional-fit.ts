import { type Belief, beliefOf, chanceWithin } from "../../core/classify/belief.ts";
import { loadProfile } from "../../core/classify/profile.ts";
import type { Index } from "../../core/index/open-index.ts";
import type { Page } from "../../core/pageparse/page.ts";
import { cutPath, depthOf, isWithin, lineageOf, readable, readablePath } from "../../core/tree/path.ts";
import { groupOf, placeOfPath } from "../places/levels.ts";
import { fileTopic } from "../places/place-topics.ts";
import { cluesInWords, likeliestTopic, suggestRegional } from "../places/suggest-regional.ts";
import { type Survey, surveyPage } from "../places/survey.ts";
import { languageOfPath } from "../tree/languages.ts";
import { type Fit, unsure } from "./fit-verdict.ts";

/** The text speaks for a place or a topic from this chance on, and against it below the other. */
const LIKELY = { place: 0.25, topic: 0.3 };
const HOPELESS = { place: 0.01, topic: 0.01 };
/** Another place must have this chance for a "no". A name without an address seldom reaches it, and may be a customer's. */
const SURELY_ELSEWHERE = 0.95;
/** A topic is clearly better with this chance, and this many times that of the entry's own. */
const CLEARLY_BETTER = { chance: 0.6, factor: 20 };
/** Fewer words than this are a name, and never earn a "no" for their topic. */
const FEWEST_WORDS = 5;

/** Whether a page or an entry belongs at `path`, which lies in a Regional, going by its place and by its topic. */
export async function fitUnderRegional(index: Index, page: Page, path: string, url = ""): Promise<Fit> {
  const profile = await loadProfile(index, page);
  const survey = await surveyPage(index, page, url, profile, languageOfPath(path));
  if (!survey) return unsure("The index does not know this place.");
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

function fitOfPlace({ atlas: { tree }, places, logOdds }: Survey, path: string): Fit {
  const [best] = places;
  if (!best) return unsure("Nothing tells where the site is.");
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
  // A national body has its office in some town too, so only a local site moves down to its own.
  const mayMove = tree.holds(claimed, best.category) ? logOdds > 0 : !tree.holds(best.category, claimed);
  const isBetter = best.chance >= SURELY_ELSEWHERE && best.category !== claimed && mayMove;
  const betterIn = isBetter ? tree.pathOf(best.category) : undefined;
  if (isElsewhere) return { verdict: "no", reason, plausibility: 0, betterIn };
  return { verdict: "unsure", reason, plausibility: Math.max(nested, 0.25) / 2, betterIn };
}

/** Nothing if there is no topic to judge: a small place lists all its sites together. */
function fitOfTopic(index: Index, { atlas, topics }: Survey, page: Page, path: string): Fit | undefined {
  const { tree } = atlas;
  const placePath = placeOfPath(path);
  const home = tree.findNearest(placePath);
  const place = atlas.placeOf(home);
  const claimed = path.slice(placePath.length + 1);
  if (!place || topics.length === 0) return claimed ? unsure("Nothing tells its topic.") : undefined;

  const filed = beliefOf(
    topics.map(([topic, chance]) => [fileTopic(index, atlas, place, home, topic).topic, chance]),
  );
  const best = fileTopic(index, atlas, place, home, likeliestTopic(beliefOf(topics)));
  const better = tree.pathOf(best.category);
  const isBetter = isWithin(better, placePath) && beats(filed, better.slice(placePath.length + 1), claimed);
  const betterIn = isBetter ? better : undefined;
  if (claimed === "") {
    const reason = `This place has a category for ${readablePath(best.topic)}.`;
    return isBetter ? { verdict: "yes", reason, plausibility: 0.75, betterIn } : undefined;
  }

  const topic = cutPath(claimed, 2);
  const broad = filed.get(cutPath(claimed, 1))?.within;
  if (broad === undefined) return unsure("Clew does not know this topic.");
  const narrow = filed.get(topic)?.within ?? broad;
  if (narrow >= LIKELY.topic) {
    return { verdict: "yes", reason: `The text speaks for ${readablePath(topic)}.`, plausibility: narrow };
  }
  const isClear = page.words.length >= FEWEST_WORDS && best.topic !== "";
  const isWrong = isClear && (broad < HOPELESS.topic || narrow < HOPELESS.topic ** 1.5);
  if (isWrong || (isClear && isBetter)) {
    const reason = isWithin(claimed, best.topic)
      ? `The text points away from ${readablePath(topic)}.`
      : `The text speaks for ${readablePath(best.topic)} rather than ${readablePath(topic)}.`;
    return { verdict: isWrong ? "no" : "unsure", reason, plausibility: narrow, betterIn };
  }
  return unsure(`The text says little for or against ${readablePath(topic)}.`, narrow);
}

/** Whether a topic is clearly better than the claimed one where their ways part. One that only holds it is not. */
function beats(chances: Belief, rival: string, claimed: string): boolean {
  const parting = lineageOf(rival).find((each) => each !== "" && !isWithin(claimed, each));
  if (parting === undefined) return false;
  const chance = chanceWithin(chances, parting);
  if (isWithin(rival, claimed)) return chance >= CLEARLY_BETTER.chance;
  // Nothing speaks for a topic that the classifier does not know, but nothing against it either.
  const own = chances.get(cutPath(claimed, depthOf(parting)))?.within;
  return own !== undefined && chance >= Math.max(CLEARLY_BETTER.chance, CLEARLY_BETTER.factor * own);
}
