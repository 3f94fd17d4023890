import type { Page } from "../../core/pageparse/page.ts";
import { readable } from "../../core/tree/path.ts";
import { COUNTRY } from "./gazetteer.ts";
import { chanceOfName, clueNaming } from "./likely-places.ts";
import { declaresLocalBusiness } from "./local-interest.ts";
import type { Survey } from "./survey.ts";

/** What a place adds to the log-odds of being local, by its level from country to town, and what contact details add. */
const BY_LEVEL = [-2, 0, 1, 1];
const FOR_CONTACT_DETAILS = 0.5;
/** A local site says where it is in its title or description. Any firm has its head office in the footer. */
const FOR_A_PLACE_FURTHER_DOWN = -2.5;
/** Below these log-odds no place can make a site local. */
export const LEAST_LOCAL_LOG_ODDS = -(Math.max(...BY_LEVEL) + FOR_CONTACT_DETAILS);
/** A site with a less likely place has several, or is only named like one. */
const LEAST_CHANCE_OF_A_HOME = 0.5;
/** Two places of one state are one home if they have this chance together. */
const LEAST_CHANCE_OF_A_PAIR = 0.8;

/** One sentence on why a site with a known place is mainly of local interest, or nothing if it is not. */
export function whyLocal(survey: Survey, page: Page, hasContact: boolean): string | undefined {
  const logOdds = survey.logOdds + logOddsOfPlace(survey, page) + (hasContact ? FOR_CONTACT_DETAILS : 0);
  if (logOdds <= 0 || !hasOneHome(survey)) return undefined;
  const [{ place, category, clues }] = survey.places;
  const written = place.isListed ? undefined : clueNaming(place, clues)?.name;
  const name = written ?? readable(survey.atlas.tree.nameOf(category)).replace(/,.*/, "");
  if (declaresLocalBusiness(page)) return `The page calls itself a local business, and is in ${name}.`;
  const gives = hasContact ? ", and gives an address or a phone number" : "";
  return `It reads like a business or a group that serves ${name}${gives}.`;
}

function logOddsOfPlace({ places: [{ place, clues }] }: Survey, page: Page): number {
  // A bare name was taken for a place because the text reads as local, so it cannot speak for that in turn.
  const isBare = clues.every((clue) => clue.isBare);
  const forLevel = isBare ? Math.min(0, BY_LEVEL[place.level]) : BY_LEVEL[place.level];
  const inSummary = clues.filter(({ isInSummary }) => isInSummary).flatMap(({ places }) => places);
  const isNamedUpFront = inSummary.some((each) => each.place === place || each.place.level > COUNTRY);
  const hasSummary = page.title !== "" || page.description !== "";
  return isNamedUpFront || !hasSummary || declaresLocalBusiness(page)
    ? forLevel
    : forLevel + FOR_A_PLACE_FURTHER_DOWN;
}

/** A firm may serve two neighbouring places, as in "Kent and Essex". */
function hasOneHome({ places }: Survey): boolean {
  const [first, second] = places;
  const isPair =
    first.place.rows[1] === second?.place.rows[1] && first.chance + second?.chance >= LEAST_CHANCE_OF_A_PAIR;
  return isPair || chanceOfName(places) >= LEAST_CHANCE_OF_A_HOME;
}
