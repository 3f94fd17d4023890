import { chanceWithin } from "../../core/classify/belief.ts";
import { believe } from "../../core/classify/believe.ts";
import { type Profile, profilePage } from "../../core/classify/profile.ts";
import type { Index } from "../../core/index/open-index.ts";
import type { Page } from "../../core/pageparse/page.ts";
import { cutPath, depthOf, isWithin, readable } from "../../core/tree/path.ts";
import { countryCodeOf } from "../places/countries.ts";
import { placeOfPath } from "../places/places.ts";
import { suggestRegional } from "../places/regional.ts";
import { LANGUAGE_ROOTS, languageName, languageOfPath } from "../tree/languages.ts";

export interface Fit {
  verdict: "yes" | "no" | "unsure";
  /** One sentence for the editor. */
  reason: string;
  /** The branch is right, but this category in it suits the text clearly better. */
  betterIn?: string;
  /** From 0 to 1, to sort entries of one verdict by: the lower, the likelier misplaced. */
  plausibility: number;
}

/**
 * An entry does not fit when its level-2 branch has less chance than this. At most 5% of rightly filed entries
 * may be told so; on `entries` that limit is reached at twice this value, which leaves room for other samples.
 */
const HOPELESS_BRANCH = 0.001;
/** It fits when the branch and the category itself have these chances, which next to no moved entry reaches. */
const LIKELY_BRANCH = 0.25;
const LIKELY_CATEGORY = 0.01;
/** Fewer known terms than this are a name, not a description, and never earn a "no". */
const FEWEST_TERMS = 3;

/**
 * Whether a page or an entry belongs in the category at `path`, going by its text.
 * A listed URL's words are among its category's keywords, so a listing would vouch for itself:
 * `url` only helps to tell the country.
 */
export function judgeFit(index: Index, page: Page, path: string, url?: string): Fit {
  const profile = profilePage(index, page);
  if (page.words.length === 0) return unsure("There is no text to judge by.");
  const wanted = languageOfPath(path);
  if (wanted !== profile.language) {
    // "en" is also what the detector says when in doubt.
    const isClear = wanted !== undefined && profile.language !== "en" && page.words.length > FEWEST_TERMS;
    const reason = `The text reads as ${languageName(profile.language)}, unlike this category's sites.`;
    return isClear ? { verdict: "no", reason, plausibility: 0 } : unsure(reason);
  }
  return isWithin(path, "Regional") ? fitByPlace(index, page, path, url) : fitByTopic(index, profile, path);
}

function fitByTopic(index: Index, profile: Profile, path: string): Fit {
  const isWorld = LANGUAGE_ROOTS.some((root) => isWithin(path, root));
  const branch = cutPath(path, isWorld ? 3 : 2);
  const known = index.tree.pathOf(index.tree.findNearest(path));
  if (depthOf(known) < depthOf(branch)) return unsure(`The index does not know ${readable(branch)}.`);

  const belief = believe(index, profile, { including: [known] });
  const plausibility = chanceWithin(belief, branch);
  if (plausibility >= LIKELY_BRANCH && chanceWithin(belief, known) >= LIKELY_CATEGORY) {
    return { verdict: "yes", reason: `The text speaks for ${readable(known)}.`, plausibility };
  }
  // The threshold was measured on English text only, and most of World has no descriptions to learn from.
  if (plausibility < HOPELESS_BRANCH && profile.terms.length >= FEWEST_TERMS && !isWorld) {
    return { verdict: "no", reason: `The text points away from ${readable(branch)}.`, plausibility };
  }
  const reason =
    plausibility >= LIKELY_BRANCH
      ? `${readable(branch)} looks right, but perhaps not this category in it.`
      : `The text says little for or against ${readable(branch)}.`;
  return unsure(reason, plausibility);
}

function fitByPlace(index: Index, page: Page, path: string, url?: string): Fit {
  const regional = suggestRegional(index, page, url);
  if (!regional) return unsure("Nothing tells which country the site is in.");
  if (placeOfPath(path) === regional.path) {
    const reason = path === regional.path ? regional.reason : `${regional.reason} The topic is not judged.`;
    return { verdict: "yes", reason, plausibility: 1 };
  }
  // A country that is only named may be a customer's, and a foreign domain may be an owner's.
  const isElsewhere = regional.isCertain && isInOtherCountry(path, cutPath(regional.path, 3));
  return isElsewhere ? { verdict: "no", reason: regional.reason, plausibility: 0 } : unsure(regional.reason);
}

function isInOtherCountry(path: string, country: string): boolean {
  return countryCodeOf(path.split("/")[2] ?? "") !== undefined && !isWithin(path, country);
}

function unsure(reason: string, plausibility = 0.5): Fit {
  return { verdict: "unsure", reason, plausibility };
}
