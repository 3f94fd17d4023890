import { chanceWithin } from "../../core/classify/belief.ts";
import { believe } from "../../core/classify/believe.ts";
import { type Classification, classifyPage } from "../../core/classify/classify.ts";
import { type Obstacle, obstacleOf } from "../../core/classify/obstacle.ts";
import { profilePage } from "../../core/classify/profile.ts";
import { checkSubject, isSavedPage, pageOf, type Subject } from "../../core/classify/subject.ts";
import { listedIn } from "../../core/index/listed-in.ts";
import type { Index } from "../../core/index/open-index.ts";
import { pageOfEntry } from "../../core/pageparse/entry.ts";
import { cleanPath } from "../../core/tree/path.ts";

export interface Report extends Classification {
  /** The categories that list the URL, or else its nearest listed parent path. */
  listedIn: string[];
  /** Why the page says nothing about its site. There is no answer then, but the suggestions stand. */
  obstacle?: Obstacle;
  /** The page is past a limit, and only its first part was read. */
  truncated?: true;
}

/** All that Clew has to say about a saved page or an entry. */
export async function classify(index: Index, given: Subject): Promise<Report> {
  const subject = checkSubject(given);
  const { url } = subject;
  const page = pageOf(subject);
  const obstacle = isSavedPage(subject) ? obstacleOf(page) : undefined;
  // The letters that happen to survive in undecoded text would make Chinese look Bulgarian.
  const legible = obstacle === "encoding" ? pageOfEntry({}) : page;
  const { answer, language, suggestions, topics, uncovered } = classifyPage(index, legible, { url });
  return {
    answer: obstacle ? null : answer,
    language,
    listedIn: (url && (await listedIn(index, url))?.paths) || [],
    suggestions,
    topics,
    ...(obstacle ? { obstacle } : uncovered && { uncovered }),
    ...(page.truncated && { truncated: true }),
  };
}

/** The chance that a saved page or an entry belongs in or below `category`, be that suggested or not. */
export function chanceOf(index: Index, given: Subject, category: string): number {
  const subject = checkSubject(given);
  const path = cleanPath(category);
  if (!path || index.tree.find(path) === undefined) {
    throw new RangeError(`The index has no category ${JSON.stringify(category)}.`);
  }
  const profile = profilePage(index, pageOf(subject), subject.url);
  return Math.min(1, chanceWithin(believe(index, profile, { including: [path] }), path));
}
