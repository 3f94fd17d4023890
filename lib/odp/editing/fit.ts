import { type Belief, chanceWithin } from "../../core/classify/belief.ts";
import { believe } from "../../core/classify/believe.ts";
import { initialOf } from "../../core/classify/letters.ts";
import { loadProfile, type Profile } from "../../core/classify/profile.ts";
import { isTooThin } from "../../core/classify/thin.ts";
import type { Index } from "../../core/index/open-index.ts";
import type { Page } from "../../core/pageparse/page.ts";
import {
  cutPath,
  depthOf,
  isAlphabetLevel,
  isWithin,
  nameOf,
  parentOf,
  readablePath,
} from "../../core/tree/path.ts";
import { isRegional } from "../places/levels.ts";
import { LANGUAGE_ROOTS, languageName, languageOfPath } from "../tree/languages.ts";
import { type Fit, unsure } from "./fit-verdict.ts";
import { fitUnderRegional } from "./regional-fit.ts";
import { warningsOf } from "./warnings.ts";

/**
 * An entry does not fit when its level-2 branch has less chance than this. At most 5% of rightly filed entries
 * may be told so; on `entries` that limit is reached at twice this value, which leaves room for other samples.
 */
const HOPELESS_BRANCH = 0.001;
/**
 * It fits when its branch has this chance, and the category leads its siblings by this factor. On `entries` that is
 * said of 43% of the rightly filed, and of 3% of those moved to a sibling.
 */
const POSSIBLE_BRANCH = 0.03;
const LEAD_OVER_SIBLINGS = 1.4;
/** The best of its siblings is still no fit with less of its branch's chance than this. */
const LEAST_SHARE_OF_BRANCH = 0.003;
/** From this chance on, the branch is called right. */
const LIKELY_BRANCH = 0.25;
/** Another category is clearly better with this share of the branch's chance, and this many times the entry's own way. */
const CLEARLY_BETTER = { share: 0.6, factor: 5 };
/** A subcategory is better with this share of its ancestor's chance, which 1% of rightly filed `entries` have. */
const SHARE_TO_MOVE_DOWN = 0.9;
/** Fewer known terms than this are a name, not a description, and never earn a "no". */
const FEWEST_TERMS = 3;

/**
 * Whether a page or an entry belongs in the category at `path`, going by its text.
 * A listed URL's words are among its category's keywords, so a listing would vouch for itself:
 * `url` only helps to tell the place, and to warn.
 */
export async function judgeFit(index: Index, page: Page, path: string, url?: string): Promise<Fit> {
  if (index.tree.find(path) === undefined) return unsure(`The index has no category ${readablePath(path)}.`);
  if (page.words.length === 0) return unsure("There is no text to judge by.");
  const fit = await fitByText(index, page, path, url);
  const [warning] = fit.verdict === "yes" ? warningsOf(page, url) : [];
  return warning ? unsure(`The topic may suit, but mind the ${warning.kind} warning.`) : fit;
}

async function fitByText(index: Index, page: Page, path: string, url?: string): Promise<Fit> {
  const profile = await loadProfile(index, page);
  const wanted = languageOfPath(path);
  if (wanted !== profile.language) {
    // "en" is also what the detector says when in doubt.
    const isClear = wanted !== undefined && profile.language !== "en" && page.words.length > FEWEST_TERMS;
    const reason = `The text reads as ${languageName(profile.language)}, unlike this category's sites.`;
    return isClear ? { verdict: "no", reason, plausibility: 0 } : unsure(reason);
  }
  if (isRegional(path)) return fitUnderRegional(index, page, path, url);
  const fit = fitByTopic(index, profile, topicOf(path));
  if (fit.verdict !== "yes") return fit;
  if (isTooThin(index, page, profile)) return unsure("The text says too little to judge by.");
  return path === topicOf(path) || nameOf(path) === initialOf(page.title)
    ? fit
    : unsure(`${readablePath(topicOf(path))} looks right, but check the letter.`, fit.plausibility);
}

function fitByTopic(index: Index, profile: Profile, path: string): Fit {
  const isWorld = LANGUAGE_ROOTS.some((root) => isWithin(path, root));
  const branch = cutPath(path, isWorld ? 3 : 2);
  const belief = believe(index, profile, { including: [path] });
  const plausibility = chanceWithin(belief, branch);
  // The threshold was measured on English text only, and most of World has no descriptions to learn from.
  if (plausibility < HOPELESS_BRANCH && profile.terms.length >= FEWEST_TERMS && !isWorld) {
    return { verdict: "no", reason: `The text points away from ${readablePath(branch)}.`, plausibility };
  }
  const betterIn = plausibility >= LIKELY_BRANCH ? betterPlaceIn(belief, branch, path) : undefined;
  if (betterIn) {
    // Among the unsure, these are the ones to look at first.
    return {
      ...unsure(`Right branch, but better in ${readablePath(betterIn)}.`, chanceWithin(belief, path)),
      betterIn,
    };
  }
  // A branch itself has all other branches for rivals, and not just its siblings.
  const isPossible =
    plausibility >= (path === branch ? LIKELY_BRANCH : POSSIBLE_BRANCH) &&
    chanceWithin(belief, path) >= LEAST_SHARE_OF_BRANCH * plausibility;
  if (isPossible && leadsItsSiblings(index, profile, path)) {
    return { verdict: "yes", reason: `The text speaks for ${readablePath(path)}.`, plausibility };
  }
  const reason =
    plausibility >= LIKELY_BRANCH
      ? `${readablePath(branch)} looks right, but perhaps not this category in it.`
      : `The text says little for or against ${readablePath(branch)}.`;
  return unsure(reason, plausibility);
}

/** The deepest category that holds most of the branch's chance, if the way to it clearly beats the way to `path`. */
function betterPlaceIn(belief: Belief, branch: string, path: string): string | undefined {
  const least = CLEARLY_BETTER.share * chanceWithin(belief, branch);
  const way = [...belief.keys()]
    .filter((each) => isWithin(each, branch) && chanceWithin(belief, each) >= least && each === topicOf(each))
    .sort((a, b) => depthOf(a) - depthOf(b));
  const rival = way.find((each) => !isWithin(path, each));
  if (!rival) return undefined;
  if (isWithin(rival, path)) {
    const leastBelow = SHARE_TO_MOVE_DOWN * chanceWithin(belief, path);
    return way.findLast((each) => isWithin(each, rival) && chanceWithin(belief, each) >= leastBelow);
  }
  const own = cutPath(path, depthOf(rival));
  return chanceWithin(belief, rival) >= CLEARLY_BETTER.factor * chanceWithin(belief, own)
    ? way.at(-1)
    : undefined;
}

/** It asks within the parent, as a walk from the top does not name the siblings in an unlikely branch. */
function leadsItsSiblings(index: Index, profile: Profile, path: string): boolean {
  const parent = topicOf(parentOf(path));
  const belief = believe(index, profile, { within: parent, including: [path] });
  const isSibling = (other: string): boolean =>
    other !== path && other === topicOf(other) && topicOf(parentOf(other)) === parent;
  const own = chanceWithin(belief, path);
  return [...belief].every(([other, { within }]) => !isSibling(other) || LEAD_OVER_SIBLINGS * within <= own);
}

/** A path without the alphabet levels at its end, of which a text says nothing. */
function topicOf(path: string): string {
  return isAlphabetLevel(nameOf(path)) ? topicOf(parentOf(path)) : path;
}
