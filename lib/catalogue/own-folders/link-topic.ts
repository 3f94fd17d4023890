import type { Belief } from "../../core/classify/belief.ts";
import { believeQuickly } from "../../core/classify/believe.ts";
import { descend } from "../../core/classify/descend.ts";
import type { Profile } from "../../core/classify/profile.ts";
import { Scorer } from "../../core/classify/scorer.ts";
import type { Effort } from "../../core/classify/shortlist.ts";
import { byTopic } from "../../core/classify/topics.ts";
import type { Index } from "../../core/index/open-index.ts";
import { profileLink } from "../../core/theseus/profile-link.ts";
import { depthOf, isAlphabetLevel, lineageOf, nameOf, parentOf } from "../../core/tree/path.ts";
import { ROOT } from "../../core/tree/tree.ts";
import { asPageLink, type LinkText, languageOf } from "./link-words.ts";

/** The chance that a top category needs. With less, a bookmark would too often be looked for in vain. */
const LEAST_CHANCE = 0.4;
/** The chance that a category below it needs. A wrong subfolder of the right folder is soon found. */
const LEAST_CHANCE_BELOW = 0.2;
/** Only the likeliest path is wanted, so the walk follows little else. */
const HASTY: Effort = { width: 6, least: 0.3, searchesAll: false };
/** Names that the directory uses under many topics, and that would say nothing on a folder. */
const VAGUE_NAME =
  /^(?:By_\w+|Associations|Chats_and_Forums|Companies|Directories|FAQs\W.*|General\w*|Guides\w*|Languages|News_and_Media|On_the_Web|Organizations|Personal_Pages|Products\w*|Publications|Regional|Resources|Services|Titles|Web-Based|Weblogs)$/;

/**
 * The likely path in the topical tree, whatever the link's language, or "" if there is none.
 * Levels that would make poor folders are left out: "Computers/Programming/Python".
 */
export function topicOf(index: Index, link: LinkText): string {
  const profile = profileLink(index, asPageLink(link), languageOf(index, link), true);
  return lineageOf(likeliestBelow(byTopic(index, beliefIn(index, profile)), ""))
    .filter((path) => !index.rules.sortsByPlace(path))
    .map(nameOf)
    .filter((name) => !isAlphabetLevel(name) && !VAGUE_NAME.test(name))
    .join("/");
}

function beliefIn(index: Index, profile: Profile): Belief {
  const isPlain = profile.language === "en" && profile.vector;
  return isPlain ? descend(new Scorer(index, profile), ROOT, HASTY, []) : believeQuickly(index, profile);
}

function likeliestBelow(belief: Belief, path: string): string {
  const least = path === "" ? LEAST_CHANCE : LEAST_CHANCE_BELOW;
  const [best] = [...belief]
    .filter(([child, { within }]) => within >= least && depthOf(child) > 0 && parentOf(child) === path)
    .sort(([, a], [, b]) => b.within - a.within);
  return best ? likeliestBelow(belief, best[0]) : path;
}
