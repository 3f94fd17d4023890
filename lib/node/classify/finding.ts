import { createHash } from "node:crypto";
import { chancesOf } from "../../catalogue/links/chances.ts";
import type { Chances } from "../../catalogue/links/link.ts";
import { type Headline, headlineOf, topicHeadlineOf } from "../../core/classify/headline.ts";
import type { CheckedSubject } from "../../core/classify/subject.ts";
import { ignoringLanguage } from "../../core/classify/topics.ts";
import { doubted } from "../../core/evidence/mix.ts";
import type { Index } from "../../core/index/open-index.ts";
import { IndexError } from "../../core/packed/section.ts";
import { examine, type Report } from "../../odp/report/report.ts";

/** Two pages that share fewer distinct words may both be stock text, such as a frame's notice. */
const FEWEST_WORDS_OF_A_COPY = 20;

export interface FindingSettings {
  /** How links are filed, if they are: by topic whatever their language, or under their language as in the directory. */
  filing?: "topic" | "language";
}

/** What is kept of a subject's examination. It is small, since it crosses threads. */
export interface Finding {
  report: Report;
  headline: Headline;
  /** What it is about, whatever its language and place. */
  topicHeadline: Headline;
  /** The page's own title, and its description and first words. */
  title: string;
  summary: string;
  /** The same for two pages or texts with the same words. */
  digest?: string;
  /** What to file it by, if that was asked for. */
  chances?: Chances;
}

/** For each subject its finding, or why there is none. An item without a subject has neither. */
export type Findings = (Finding | Error | undefined)[];

export async function findingsOf(
  index: Index,
  subjects: readonly (CheckedSubject | undefined)[],
  settings: FindingSettings,
): Promise<Findings> {
  const findings: Findings = [];
  for (const subject of subjects) {
    findings.push(subject && (await findingOf(index, subject, settings).catch(ofThisSubject)));
  }
  return findings;
}

/** One page must not end a long run, but a damaged index would fail them all. */
function ofThisSubject(error: Error): Error {
  if (error instanceof IndexError) throw error;
  return error;
}

async function findingOf(
  index: Index,
  subject: CheckedSubject,
  { filing }: FindingSettings,
): Promise<Finding> {
  const { report, page, belief: given, isThin } = await examine(index, subject);
  // What is too thin for an answer must not be filed as sure either.
  const belief = isThin && report.answer === null ? doubted(given) : given;
  const topicHeadline = topicHeadlineOf(index, belief, report);
  // A link whose topic would be a mere guess is better found under its language.
  const isByTopic = filing === "topic" && Boolean(topicHeadline.sure ?? topicHeadline.probably);
  const isDocument = (subject.html || subject.text) && !report.obstacle;
  const isTelling = isDocument && page.words.length >= FEWEST_WORDS_OF_A_COPY;
  return {
    report,
    headline: headlineOf(index, belief, report),
    topicHeadline,
    title: page.title,
    summary: `${page.description}\n${page.opening}`,
    digest: isTelling ? createHash("sha1").update(JSON.stringify(page.words)).digest("hex") : undefined,
    chances:
      filing && (report.obstacle ? [] : chancesOf(isByTopic ? ignoringLanguage(index, belief) : belief)),
  };
}
