import { loadProfile, type Profile } from "../../core/classify/profile.ts";
import type { Index } from "../../core/index/open-index.ts";
import type { Page } from "../../core/pageparse/page.ts";
import { readable } from "../../core/tree/path.ts";
import { countryOfDomain, hasContactDetails, textOf } from "./clues.ts";
import { COUNTRY, STATE } from "./gazetteer.ts";
import { groupOf } from "./levels.ts";
import { chanceOfName, clueNaming } from "./likely-places.ts";
import { declaresLocalBusiness, localLogOdds } from "./local-interest.ts";
import { mayHaveCue } from "./setting.ts";
import { type RegionalSuggestion, suggestRegional } from "./suggest-regional.ts";
import { type Survey, surveyPage } from "./survey.ts";

export type { RegionalSuggestion };

/** What a place adds to the log-odds of being local, by its level from country to town, and what contact details add. */
const BY_LEVEL = [-2, 0, 1, 1];
const FOR_CONTACT_DETAILS = 0.5;
/** A local site says where it is in its title or description. Any firm has its head office in the footer. */
const FOR_A_PLACE_FURTHER_DOWN = -2.5;
/** Below these log-odds no place can make a site local. */
export const LEAST_LOCAL_LOG_ODDS = -(Math.max(...BY_LEVEL) + FOR_CONTACT_DETAILS);
/** A site with a less likely place has several, or is only named like one. */
const LEAST_CHANCE_OF_A_HOME = 0.5;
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
  const [{ place, clues }] = survey.places;
  if (clues.every(({ kind }) => kind === "domain")) return { ...NOWHERE, regional };

  const isUpFront =
    clues.some(
      (clue) =>
        clue.isInSummary && clue.places.some((each) => each.place.level > COUNTRY || each.place === place),
    ) ||
    (page.description === "" && page.title === "") ||
    declaresLocalBusiness(page);
  // A bare name was taken for a place because the text reads as local, so it cannot speak for that in turn.
  const forLevel = clues.every(({ isBare }) => isBare)
    ? Math.min(0, BY_LEVEL[place.level])
    : BY_LEVEL[place.level];
  const forPlace = forLevel + (isUpFront ? 0 : FOR_A_PLACE_FURTHER_DOWN);
  const logOdds = survey.logOdds + forPlace + (hasContact ? FOR_CONTACT_DETAILS : 0);
  const isLocal = logOdds > 0 && hasOneHome(survey);
  return {
    regional,
    isLocal,
    placeWords: survey.placeWords,
    ...(isLocal && { why: whyLocal(survey, page, hasContact) }),
    ...(maySettle(survey.logOdds, profile, hasContact) && settled(survey)),
  };
}

/** A firm may serve two neighbouring places, as in "Kent and Essex". */
function hasOneHome({ places }: Survey): boolean {
  const [first, second] = places;
  const isPair =
    second !== undefined &&
    first.place.rows[1] === second.place.rows[1] &&
    first.chance + second.chance >= SETTLED;
  return isPair || chanceOfName(places) >= LEAST_CHANCE_OF_A_HOME;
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

function whyLocal(
  { atlas, places: [{ place, category, clues }] }: Survey,
  page: Page,
  hasContact: boolean,
): string {
  const written = clueNaming(place, clues)?.name;
  const name =
    (place.isListed ? undefined : written) ?? readable(atlas.tree.nameOf(category)).replace(/,.*/, "");
  if (declaresLocalBusiness(page)) return `The page calls itself a local business, and is in ${name}.`;
  const reach = place.level === COUNTRY || place.level === STATE ? "in" : "in and around";
  const gives = hasContact ? ", and gives an address or a phone number" : "";
  return `It offers what people look for ${reach} ${name}${gives}.`;
}
