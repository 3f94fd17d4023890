import { listedIn } from "../index/listed-in.ts";
import type { Index } from "../index/open-index.ts";
import { pageOfEntry } from "../pageparse/entry.ts";
import type { Entry } from "../pageparse/page.ts";
import { readPage } from "../pageparse/read-page.ts";
import { savedDom } from "../pageparse/saved-dom.ts";
import { type Classification, classifyPage } from "./classify.ts";
import { type Obstacle, obstacleOf } from "./obstacle.ts";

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
  const { html, url } = subject;
  const page = html === undefined ? pageOfEntry(subject) : readPage(savedDom(html));
  const obstacle = html === undefined ? undefined : obstacleOf(page);
  const { answer, language, suggestions } = classifyPage(index, page, { url });
  return {
    answer: obstacle ? null : answer,
    language,
    listedIn: (url && (await listedIn(index, url))?.paths) || [],
    suggestions,
    ...(obstacle && { obstacle }),
    ...(page.truncated && { truncated: true }),
  };
}
