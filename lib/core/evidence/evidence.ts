import type { Belief } from "../classify/belief.ts";
import type { Profile } from "../classify/profile.ts";
import type { ListedIn } from "../index/listed-in.ts";
import type { Index } from "../index/open-index.ts";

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

/** What one kind of the user's data says of a page. */
export interface Evidence {
  belief: Belief;
  /** Beside 1 for the page's content. */
  weight: number;
  /** It may reorder the suggestions, but is too weak to make Clew sure of an answer. */
  isHint?: boolean;
  /** A sentence for the user: "Linked as 'Chess openings' on example.org". */
  note?: string;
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
