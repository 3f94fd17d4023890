import type { Belief } from "../../core/classify/belief.ts";
import type { Profile } from "../../core/classify/profile.ts";
import type { Index } from "../../core/index/open-index.ts";
import type { Page } from "../../core/pageparse/page.ts";
import { hasContactDetails } from "./clues.ts";

import { localLogOdds } from "./local-interest.ts";
import { maySettle } from "./locate.ts";
import { suggestsPlaces } from "./steer.ts";
import { LEAST_LOCAL_LOG_ODDS } from "./why-local.ts";

/** Whether `locate` could call a page local, or `steer` change its belief. No gazetteer is read to tell. */
export async function placeMatters(
  index: Index,
  page: Page,
  profile: Profile,
  belief: Belief,
): Promise<boolean> {
  const logOdds = await localLogOdds(index, page, profile);
  if (logOdds > LEAST_LOCAL_LOG_ODDS) return true;
  return suggestsPlaces(index, belief) && maySettle(logOdds, profile, hasContactDetails(page));
}
