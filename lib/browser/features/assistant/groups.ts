import { chanceWithin } from "../../../core/classify/belief.ts";
import { suggestionAt } from "../../../core/classify/classify.ts";
import type { Page } from "../../../core/pageparse/page.ts";
import { isWithin, nameOf, readable } from "../../../core/tree/path.ts";
import { suggestRegional } from "../../../odp/places/regional.ts";
import { pickApart } from "../../../odp/tree/branches.ts";
import { languageName } from "../../../odp/tree/languages.ts";
import type { FullResult } from "../../classify/classify.ts";
import type { Group, Offer } from "./messages.ts";

/** Text in another language says next to nothing about English categories. Below this chance they are noise. */
const LEAST_CHANCE_ACROSS_LANGUAGES = 0.02;

/** The suggestions by kind of branch, the entry's own language first. With `within`, none lies outside it. */
export async function groupsOf(fullResult: FullResult, page: Page, within: string): Promise<Group[]> {
  const { index, url, profile, belief, content, result } = fullResult;
  const examples = await index.examples();

  function examplesIn(path: string): string[] {
    const category = index.tree.find(path);
    return category === undefined ? [] : examples.hostsIn(category);
  }

  function offerAt(path: string): Offer {
    const { confidence, words } = suggestionAt(index, profile, belief, path);
    return { path, confidence, reason: words.join(", "), examples: examplesIn(path) };
  }

  const place = suggestRegional(index, page, url);
  const placeBeside = (paths: string[]): Offer[] =>
    place && isWithin(place.path, within) && !paths.includes(place.path)
      ? [{ path: place.path, reason: place.reason, examples: examplesIn(place.path) }]
      : [];

  if (within) {
    const paths = result.suggestions.map(({ path }) => path);
    // Within a category that the index lacks, there was nothing to choose between.
    const offerOf = index.tree.find(within) === undefined ? bareOffer : offerAt;
    return withOffers([
      { title: `In or below ${readable(nameOf(within))}`, offers: paths.map(offerOf) },
      { title: "Regional", offers: placeBeside(paths) },
    ]);
  }
  const { topical, regional, world } = pickApart(belief, content);
  const isForeign = profile.language !== "en";
  const isTelling = (path: string): boolean =>
    !isForeign || chanceWithin(belief, path) >= LEAST_CHANCE_ACROSS_LANGUAGES;
  const remark = isForeign ? "if the site is in English too" : undefined;
  return withOffers([
    {
      title: "World",
      remark: isForeign ? `the text reads as ${languageName(profile.language)}` : undefined,
      offers: world.map(offerAt),
    },
    { title: "Topical", remark, offers: topical.filter(isTelling).map(offerAt) },
    { title: "Regional", remark, offers: [...regional.map(offerAt), ...placeBeside(regional)] },
  ]);
}

function bareOffer(path: string): Offer {
  return { path, reason: "", examples: [] };
}

function withOffers(groups: Group[]): Group[] {
  return groups.filter(({ offers }) => offers.length > 0);
}
