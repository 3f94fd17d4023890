import { type Belief, chanceWithin } from "../../core/classify/belief.ts";
import { believe } from "../../core/classify/believe.ts";
import { type Obstacle, obstacleOf } from "../../core/classify/obstacle.ts";
import { loadProfile, type Profile, profilePage } from "../../core/classify/profile.ts";
import { checkSubject, isSavedPage, pageOf, type Subject } from "../../core/classify/subject.ts";
import { listedIn } from "../../core/index/listed-in.ts";
import type { Index } from "../../core/index/open-index.ts";
import { pageOfEntry } from "../../core/pageparse/entry.ts";
import type { Page } from "../../core/pageparse/page.ts";
import { cleanPath } from "../../core/tree/path.ts";
import type { Warning } from "../editing/warnings.ts";
import { type Findings, findOut } from "./findings.ts";
import { filingOf, type Verdict, verdictOn } from "./verdict.ts";

/** With a `category` in its subject, it has a verdict too. */
export interface Report extends Omit<Findings, "warnings">, Partial<Verdict> {
  /** The categories that list the URL, or else its nearest listed parent path. */
  listedIn: string[];
  warnings: Warning["kind"][];
  /** A sentence for each of `warnings`, if there are any. */
  warningReasons?: string[];
  /** Why the page says nothing about its site. There is no answer then, but the suggestions stand. */
  obstacle?: Obstacle;
  /** The page is past a limit, and only its first part was read. */
  truncated?: true;
}

/** A report, with what it was drawn from. */
export interface Examination {
  report: Report;
  page: Page;
  profile: Profile;
  belief: Belief;
  /** Its words are too few or too plain for a sure answer, however high their chances are. */
  isThin: boolean;
}

/** All that Clew has to say about a saved page, a text or an entry. */
export async function classify(index: Index, subject: Subject): Promise<Report> {
  return (await examine(index, subject)).report;
}

export async function examine(index: Index, given: Subject): Promise<Examination> {
  const subject = checkSubject(given);
  const { url } = subject;
  const page = pageOf(subject);
  const isDocument = isSavedPage(subject) || Boolean(subject.text && !subject.title && !subject.description);
  const obstacle = isDocument ? obstacleOf(page) : undefined;
  // The letters that happen to survive in undecoded text would make Chinese look Bulgarian.
  const legible = obstacle === "encoding" ? pageOfEntry({}) : page;
  const profile = await loadProfile(index, legible, url);
  const filing = filingOf(index, subject.category);
  const { findings, belief, isThin } = await findOut({
    index,
    url,
    profile,
    page: legible,
    content: believe(index, profile),
    filedIn: filing?.path,
  });
  const { answer, language, uncovered, warnings, ...lists } = findings;
  const report: Report = {
    answer: obstacle ? null : answer,
    language,
    listedIn: (url && (await listedIn(index, url))?.paths) || [],
    ...lists,
    warnings: warnings.map(({ kind }) => kind),
    ...(warnings.length > 0 && { warningReasons: warnings.map(({ reason }) => reason) }),
    ...(filing && (await verdictOn(index, subject, obstacle ? pageOfEntry(subject) : page, filing))),
    ...(obstacle ? { obstacle } : uncovered && { uncovered }),
    ...(page.truncated && { truncated: true }),
  };
  return { report, page, profile, belief, isThin };
}

/** The chance that a subject belongs in or below `category` going by its content, be that suggested or not. */
export function chanceOf(index: Index, given: Subject, category: string): number {
  const subject = checkSubject(given);
  const path = cleanPath(category);
  if (!path || index.tree.find(path) === undefined) {
    throw new RangeError(`The index has no category ${JSON.stringify(category)}.`);
  }
  const profile = profilePage(index, pageOf(subject), subject.url);
  return Math.min(1, chanceWithin(believe(index, profile, { including: [path] }), path));
}
