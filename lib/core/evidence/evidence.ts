import { type Belief, beliefOf, chanceWithin } from "../classify/belief.ts";
import type { Profile } from "../classify/profile.ts";
import type { ListedIn } from "../index/listed-in.ts";
import type { Index } from "../index/open-index.ts";
import { isWithin } from "../tree/path.ts";

/** A page whose content has been classified, and on which more evidence is sought. */
export interface ProfiledPage {
  /** Only the postings of `profile.terms` are sure to be loaded: see `Keywords.load`. */
  index: Index;
  url?: string;
  /** It has no terms if the page gave nothing to go on. */
  profile: Profile;
  /** Where the content alone points. */
  content: Belief;
  /** The category that an entry under review is in. Its own listing there must not vouch for it. */
  filedIn?: string;
}

/** What a listing, or one kind of the user's data, says of a page. */
export interface Evidence {
  belief: Belief;
  /** Beside 1 for the page's content. */
  weight: number;
  /** It may reorder the suggestions, but is too weak to make Clew sure of an answer. */
  isHint?: boolean;
  /** It holds a listing of this page that is newer than the index's, which then counts no more. */
  isNewerListing?: boolean;
  /** A sentence for the user: "Linked as 'Chess openings' on example.org". */
  note?: string;
  /** Shown in place of the page's words, for a category that none of them speaks for. */
  reason?: string;
}

export interface DatedListing extends ListedIn {
  /** When this was so, as a year or a full date: "2014", "2026-03-01". For listings of two dates, both. */
  date: string;
}

/** One kind of the user's data, such as corrections. */
export interface EvidenceSource {
  evidenceOn?(profiled: ProfiledPage): Promise<Evidence | undefined>;
  /** A listing of this URL, or of its nearest parent path, that is newer than the index. */
  listedIn?(url: string): Promise<DatedListing | undefined>;
}

/** The part of some evidence that lies in a branch, weighing only as much as that part did. */
export function confine(evidence: Evidence, branch: string): Evidence {
  if (branch === "") return evidence;
  const share = chanceWithin(evidence.belief, branch);
  const inside = [...evidence.belief].filter(([path, { exact }]) => exact > 0 && isWithin(path, branch));
  const belief = beliefOf(inside.map(([path, { exact }]) => [path, exact / share]));
  return { ...evidence, belief, weight: evidence.weight * share };
}
