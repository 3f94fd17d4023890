import type { Belief } from "../../core/classify/belief.ts";
import { believeQuickly } from "../../core/classify/believe.ts";
import { byTopic } from "../../core/classify/topics.ts";
import type { Index } from "../../core/index/open-index.ts";
import { contextPathOf } from "../../core/theseus/link.ts";
import { languageOfLink, profileLink } from "../../core/theseus/profile-link.ts";
import { isAlphabetLevel, parentOf } from "../../core/tree/path.ts";
import type { LinkText } from "./link-words.ts";

/** With less, a bookmark would more often be looked for in vain than found. */
const LEAST_CHANCE = 0.4;

/** The deepest likely category of the topical tree, whatever the link's language, or "" if there is none. */
export function topicOf(index: Index, { url = "", title = "", description = "" }: LinkText): string {
  const link = { url, contextPath: contextPathOf([title === url ? "" : title, description]) };
  const profile = profileLink(index, link, languageOfLink(index, link), true);
  return likeliestBelow(byTopic(index, believeQuickly(index, profile)), "")
    .split("/")
    .filter((name) => !isAlphabetLevel(name))
    .join("/");
}

function likeliestBelow(belief: Belief, path: string): string {
  const [best] = [...belief]
    .filter(([child, { within }]) => within >= LEAST_CHANCE && child !== "" && parentOf(child) === path)
    .sort(([, a], [, b]) => b.within - a.within);
  return best ? likeliestBelow(belief, best[0]) : path;
}
