import type { Belief } from "../../core/classify/belief.ts";
import { type BelieveOptions, believe } from "../../core/classify/believe.ts";
import type { Classification } from "../../core/classify/classify.ts";
import { sortedByLetter } from "../../core/classify/letters.ts";
import { loadProfile, termIdsOf } from "../../core/classify/profile.ts";
import { isTooThin } from "../../core/classify/thin.ts";
import { confine, type Evidence, type ProfiledPage } from "../../core/evidence/evidence.ts";
import { evidenceOfSite, knownSiteOf } from "../../core/evidence/known-site.ts";
import { mixEvidence } from "../../core/evidence/mix.ts";
import type { Page } from "../../core/pageparse/page.ts";
import { isShortLink, servesOtherSites } from "../../core/url/platforms.ts";
import { awayFromChildren } from "../editing/away-from-children.ts";
import { siteNameOf } from "../editing/site-name.ts";
import { type Warning, warningsOf } from "../editing/warnings.ts";
import { type Location, locate, NOWHERE } from "../places/locate.ts";
import { placeMatters } from "../places/place-matters.ts";
import { steer } from "../places/steer.ts";

/** A document on a host for files has this many distinct words. A frame of an advertisement has fewer. */
const FEWEST_WORDS_OF_A_DOCUMENT = 50;
/** Evidence this heavy is where the user put the page, which goes before its place. */
const WEIGHT_OF_A_DECISION = 100;

/** All that Clew concludes about a page, by whichever route it came. */
export interface Findings extends Classification, Pick<Location, "regional" | "isLocal"> {
  /** One sentence on why the site is local. */
  whyLocal?: string;
  warnings: Warning[];
}

export interface Inquiry extends ProfiledPage, BelieveOptions {
  /** A link has none, since its `content` comes from its context. */
  page?: Page;
  /** What the user's data says. */
  evidence?: Evidence[];
  /** Look for a place only if it would change the answer, as a click has no time to spare. */
  isHurried?: boolean;
}

/** Joins a page's content with its place, with what is known of its site, and with any other evidence. */
export async function findOut(
  asked: Inquiry,
): Promise<{ findings: Findings; belief: Belief; isThin: boolean }> {
  const { index, page, url = "", within = "", evidence = [] } = asked;
  const [location, site] = await Promise.all([locationOf(asked), knownSiteOf(index, url)]);
  const inquiry = location.isLocal ? await withoutPlace(asked, location) : asked;
  const warnings = page ? warningsOf(page, url) : [];
  const profiled = { ...inquiry, content: refined(inquiry, location, warnings) };

  const isRead = page ? page.words.length > 0 : asked.content.size > 0;
  const isOutdated = evidence.some(({ isNewerListing }) => isNewerListing);
  const ofSite = site && !isOutdated && !isNoSite(asked) ? evidenceOfSite(profiled, site, isRead) : undefined;
  const isThin = isNoSite(asked) || (page !== undefined && isTooThin(index, page, inquiry.profile));
  const all = ofSite ? [...evidence, confine(ofSite, within)] : evidence;
  const { belief, ...conclusion } = mixEvidence(profiled, all, isThin);

  const { regional, why } = location;
  const isLocal = location.isLocal && !evidence.some(({ weight }) => weight >= WEIGHT_OF_A_DECISION);
  const findings = { ...conclusion, regional, isLocal, ...(isLocal && { whyLocal: why }), warnings };
  return { findings, belief, isThin };
}

/** A pub in Leeds is not about Leeds United. */
async function withoutPlace(inquiry: Inquiry, { placeWords }: Location): Promise<Inquiry> {
  const { index, page, url } = inquiry;
  const words = page?.words.filter(([word]) => !placeWords.includes(word)) ?? [];
  if (!page || words.length === 0 || words.length === page.words.length) return inquiry;
  const profile = await loadProfile(index, { ...page, words }, url);
  await index.keywords.load(termIdsOf(profile));
  return { ...inquiry, profile, content: believe(index, profile, inquiry) };
}

async function locationOf({ index, page, url, profile, content, isHurried }: Inquiry): Promise<Location> {
  if (!page || (isHurried && !(await placeMatters(index, page, profile, content)))) return NOWHERE;
  return locate(index, page, url, profile);
}

/** The content's belief, brought in line with the page's place, its name and its audience. */
function refined(
  { index, page, url = "", content, within }: Inquiry,
  location: Location,
  warnings: Warning[],
): Belief {
  const steered = steer(index, content, location, within);
  const belief = warnings.some(({ kind }) => kind === "adult") ? awayFromChildren(steered) : steered;
  return page ? sortedByLetter(index, belief, siteNameOf(url, page.title, page.siteName)) : belief;
}

function isNoSite({ url = "", page }: Inquiry): boolean {
  if (page?.words.length === 0 && isShortLink(url)) return true;
  return (page?.words.length ?? 0) < FEWEST_WORDS_OF_A_DOCUMENT && servesOtherSites(url);
}
