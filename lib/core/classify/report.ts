import { listedIn } from "../index/listed-in.ts";
import type { Index } from "../index/open-index.ts";
import { pageOfEntry } from "../pageparse/entry.ts";
import type { Entry, Page } from "../pageparse/page.ts";
import { readPage } from "../pageparse/read-page.ts";
import { savedDom } from "../pageparse/saved-dom.ts";
import { cleanPath } from "../tree/path.ts";
import { chanceWithin } from "./belief.ts";
import { believe } from "./believe.ts";
import { type Classification, classifyPage } from "./classify.ts";
import { type Obstacle, obstacleOf } from "./obstacle.ts";
import { profilePage } from "./profile.ts";

/** A saved page, or an entry of which a title or a URL alone is enough. */
export interface Subject extends Entry {
  html?: string;
}

export interface Report extends Classification {
  /** The categories that list the URL, or else its nearest listed parent path. */
  listedIn: string[];
  /** Why the page says nothing about its site. There is no answer then, but the suggestions stand. */
  obstacle?: Obstacle;
  /** The page is past a limit, and only its first part was read. */
  truncated?: true;
}

/** All that Clew has to say about a saved page or an entry. */
export async function classify(index: Index, subject: Subject): Promise<Report> {
  const { url } = subject;
  const page = pageOf(subject);
  const obstacle = isEntry(subject) ? undefined : obstacleOf(page);
  // The letters that happen to survive in undecoded text would make Chinese look Bulgarian.
  const legible = obstacle === "encoding" ? pageOfEntry({}) : page;
  const { answer, language, suggestions, uncovered } = classifyPage(index, legible, { url });
  return {
    answer: obstacle ? null : answer,
    language,
    listedIn: (url && (await listedIn(index, url))?.paths) || [],
    suggestions,
    ...(obstacle ? { obstacle } : uncovered && { uncovered }),
    ...(page.truncated && { truncated: true }),
  };
}

/** The chance that a saved page or an entry belongs in or below `category`, be that suggested or not. */
export function chanceOf(index: Index, subject: Subject, category: string): number {
  const path = cleanPath(category);
  if (!path || index.tree.find(path) === undefined) {
    throw new RangeError(`The index has no category ${JSON.stringify(category)}.`);
  }
  const profile = profilePage(index, pageOf(subject), subject.url);
  return Math.min(1, chanceWithin(believe(index, profile, { including: [path] }), path));
}

export function pageOf(subject: Subject): Page {
  return isEntry(subject) ? pageOfEntry(subject) : readPage(savedDom(subject.html ?? ""));
}

/** Tables turned into JSON give an empty `html` beside a title. */
function isEntry({ html, title, description }: Subject): boolean {
  return html === undefined || (html === "" && Boolean(title || description));
}
