import { loadProfile, type Profile } from "../../core/classify/profile.ts";
import type { Index } from "../../core/index/open-index.ts";
import type { Page } from "../../core/pageparse/page.ts";
import { countryOfDomain, hasContactDetails, textOf } from "./clues.ts";
import { groupOf } from "./levels.ts";
import { localLogOdds } from "./local-interest.ts";
import { mayHaveCue } from "./setting.ts";
import { type RegionalSuggestion, suggestRegional } from "./suggest-regional.ts";
import { type Survey, surveyPage } from "./survey.ts";
import { LEAST_LOCAL_LOG_ODDS, whyLocal } from "./why-local.ts";

export type { RegionalSuggestion };

/** A country or a place is settled from this chance on. */
const SETTLED = 0.8;

/** Where a site is, and whether that is what matters most about it. */
export interface Location {
  /** Up to three, best first. Empty if no place is known. */
  regional: RegionalSuggestion[];
  /** The site is mainly of local interest, so an editor would list it under Regional first. */
  isLocal: boolean;
  /** One sentence on why it is local. */
  why?: string;
  /** The ISO 3166 code of the country, once that is settled. A domain alone settles none. */
  country?: string;
  /** With `country`, the directory's names of the settled places, from the continent down. */
  places?: string[];
  /** The page's words that name its place, in lower case. */
  placeWords: string[];
}

export const NOWHERE: Location = { regional: [], isLocal: false, placeWords: [] };

/** Where under Regional a site belongs. Pass the page's profile if it is at hand. */
export async function locate(index: Index, page: Page, url = "", known?: Profile): Promise<Location> {
  const profile = known ?? (await loadProfile(index, page, url));
  const hasContact = hasContactDetails(page);
  const hasClue =
    hasContact || countryOfDomain(url) !== undefined || mayHaveCue(textOf(page), profile.language);
  // A bare name counts only in a text that reads as local, so most texts need no gazetteer.
  if (!hasClue && (await localLogOdds(index, page, profile)) <= LEAST_LOCAL_LOG_ODDS) return NOWHERE;
  const survey = await surveyPage(index, page, url, profile);
  if (!survey || survey.places.length === 0) return NOWHERE;
  const regional = suggestRegional(index, survey);
  if (survey.places[0].clues.every(({ kind }) => kind === "domain")) return { ...NOWHERE, regional };

  const why = whyLocal(survey, page, hasContact);
  return {
    regional,
    isLocal: why !== undefined,
    placeWords: survey.placeWords,
    ...(why && { why }),
    ...(maySettle(survey.logOdds, profile, hasContact) && settled(survey)),
  };
}

/** An article or an advice site names places that it is only about. */
export function maySettle(logOdds: number, { kind }: Profile, hasContact: boolean): boolean {
  return logOdds > LEAST_LOCAL_LOG_ODDS || (hasContact && kind !== "article");
}

function settled({ atlas, places }: Survey): Pick<Location, "country" | "places"> | undefined {
  const { tree } = atlas;
  const chanceIn = (holds: (each: Survey["places"][number]) => boolean): number =>
    places.reduce((sum, each) => sum + (holds(each) ? each.chance : 0), 0);
  const [best] = places;
  if (chanceIn(({ place }) => place.rows[0] === best.place.rows[0]) < SETTLED) return undefined;
  const sure = tree
    .lineageOf(best.category)
    .slice(tree.depths[atlas.root])
    .filter((outer) => chanceIn(({ category }) => tree.holds(outer, category)) >= SETTLED);
  return {
    country: atlas.countryOf(best.place),
    places: sure.map(tree.nameOf).filter((name) => !groupOf(name)),
  };
}
