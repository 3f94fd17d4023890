import type { Suggestion } from "../../core/classify/classify.ts";
import type { Profile } from "../../core/classify/profile.ts";
import type { Index } from "../../core/index/open-index.ts";
import type { Page } from "../../core/pageparse/page.ts";
import { countryCodeOf } from "./countries.ts";
import { suggestRegional } from "./regional.ts";

export interface RegionalSuggestion extends Suggestion {
  /** The path below the place where such a site goes, even if this place lacks it. */
  topic: string;
  /** What settled the place, and why the path stops where it does. */
  reason: string;
}

/** Where a site is, and whether that is what matters most about it. */
export interface Location {
  /** Up to three, best first. Empty if no place is known. */
  regional: RegionalSuggestion[];
  /** The site is mainly of local interest, so an editor would list it under Regional first. */
  isLocal: boolean;
  /** One sentence on why it is local. */
  why?: string;
  /** The ISO 3166 code of the country, once that is settled. */
  country?: string;
}

export const NOWHERE: Location = { regional: [], isLocal: false };

/** Where under Regional a site belongs. Pass the page's `profile` if it is at hand. */
export async function locate(index: Index, page: Page, url?: string, _profile?: Profile): Promise<Location> {
  const place = suggestRegional(index, page, url);
  if (!place) return NOWHERE;
  const { path, reason, isCertain } = place;
  return {
    regional: [{ path, confidence: isCertain ? 0.9 : 0.6, words: [], topic: "", reason }],
    isLocal: isCertain,
    ...(isCertain && { why: "It gives an address or a phone number." }),
    country: countryCodeOf(path.split("/")[2]),
  };
}
