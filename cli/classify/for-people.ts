import type { Suggestion } from "../../lib/core/classify/classify.ts";
import { UNCOVERED_MESSAGES } from "../../lib/core/classify/coverage.ts";
import type { Headline } from "../../lib/core/classify/headline.ts";
import { OBSTACLE_MESSAGES } from "../../lib/core/classify/obstacle.ts";
import { shownOf } from "../../lib/core/classify/shown.ts";
import type { Finding } from "../../lib/node/classify/finding.ts";
import type { Result } from "../../lib/node/classify/results.ts";
import type { Report } from "../../lib/odp/report/report.ts";
import { languageName, languageOfPath } from "../../lib/odp/tree/languages.ts";

/** Beside a page's place or its language's categories, so many topics are shown. */
const MOST_TOPICS = 3;
const VERDICTS = { yes: "Fits", no: "Does not fit", unsure: "May or may not fit" };

/** A page's answer, then its warnings, its suggestions and what else is known of it. `original` names the page that it copies. */
export function pageLines(result: Result, finding: Finding, original?: string): string[] {
  const { report } = finding;
  const { name, subject, site, ownFolders = [] } = result;
  const { listedIn, obstacle, truncated, warningReasons = [], fit, fitReason, betterIn, hints = [] } = report;
  const lists = obstacle ? [] : listLines(finding);
  const details = [
    site && (site.state !== "alive" || !subject?.html) && site.detail,
    obstacle === "encoding" && "Name the right one with --encoding, such as gbk, shift_jis or windows-1251.",
    ...warningReasons.map((reason) => `Warning: ${reason}`),
    ...lists,
    ...(obstacle || ownFolders.length === 0 ? [] : ["Among your folders:", ...ownFolders.map(rowOf)]),
    fit && `${VERDICTS[fit]} ${subject?.category}. ${fitReason}`,
    betterIn && `It would be better in ${betterIn}`,
    ...hints,
    ...listedIn.map((path) => `This address, or a parent path, is listed in ${path}`),
    truncated && "This page is very long. Clew read its first part.",
    original && `This is a copy of ${original}`,
  ];
  return [
    `${name}: ${answerOf(finding, lists.length > 0)}`,
    ...details.filter(Boolean).map((line) => `  ${line}`),
  ].map(oneLine);
}

function answerOf({ report, headline }: Finding, hasLists: boolean): string {
  const { obstacle, uncovered, isLocal, regional } = report;
  if (obstacle) return OBSTACLE_MESSAGES[obstacle];
  if (uncovered) return UNCOVERED_MESSAGES[uncovered];
  if (isLocal && regional.length > 0) return regional[0].path;
  const unsure = hasLists ? "not sure of any category" : "Not enough to go on: its words name no topic.";
  return phraseOf(headline) || unsure;
}

/** "Computers, probably Computers/Programming". */
function phraseOf({ sure, probably }: Headline): string {
  return [sure, probably && `probably ${probably}`].filter(Boolean).join(", ");
}

/** Each list has a heading of its own, since the percentages of two cannot be compared. */
function listLines({ report, topicHeadline }: Finding): string[] {
  const { language, topics, regional, isLocal, whyLocal = "This is a local site." } = report;
  const titled = (title: string, rows: Suggestion[]): string[] =>
    rows.length > 0 ? [title, ...rows.map(rowOf)] : [];
  const isForeign = language !== "en";
  if (!isLocal && !isForeign) return shownOf(report).map(rowOf);
  const inLanguage = shownOf(report).filter(({ path }) => languageOfPath(path) !== "en");
  const topic = phraseOf(topicHeadline) || "not sure";
  return [
    ...titled(whyLocal, isLocal ? placesOf(regional) : []),
    ...titled(`By topic: ${topic}`, shownOf({ suggestions: topics }).slice(0, MOST_TOPICS)),
    ...titled(`Among sites in ${languageName(language)}:`, isForeign ? inLanguage : []),
  ];
}

/** A place may rest on an address or a phone number, and have no word as its reason. */
function placesOf(regional: Suggestion[]): Suggestion[] {
  const shown = shownOf({ suggestions: regional });
  return shown.length > 0 ? shown : regional.slice(0, 1);
}

function rowOf({ path, confidence, words = [] }: Omit<Suggestion, "words"> & { words?: string[] }): string {
  return `${percent(confidence)}  ${path}${words.length > 0 ? `  (${words.join(", ")})` : ""}`;
}

/** What is worth knowing of a link in a list, in a few words. */
export function marksOf({ site, copyOf, subject }: Result, report: Report): string[] {
  const { obstacle, warnings, isLocal, regional, fit } = report;
  return [
    copyOf && "copy",
    site && site.state !== "alive" && (site.state === "moved" ? `moved to ${site.leadsTo}` : site.state),
    obstacle,
    ...warnings,
    fit === "no" && `does not fit ${subject?.category}`,
    isLocal && regional.length > 0 && `local: ${regional[0].path}`,
  ].filter((mark) => typeof mark === "string");
}

export interface ListedLink {
  folder: string;
  url: string;
  title: string;
  confidence: number;
  isDoubtful: boolean;
  marks: string[];
}

/** Links under their folders, which come in order. A question mark stands before a doubtful one. */
export function* folderLines(links: readonly ListedLink[], noFolder: string): Generator<string> {
  for (const [place, { folder, url, title, confidence, isDoubtful, marks }] of links.entries()) {
    if (folder !== links[place - 1]?.folder) yield `${place > 0 ? "\n" : ""}${oneLine(folder) || noFolder}`;
    const parts = [url, title, marks.length > 0 && `[${marks.join("; ")}]`].filter(Boolean);
    yield oneLine(`${isDoubtful ? "?" : " "} ${percent(confidence)}  ${parts.join("  ")}`).trimEnd();
  }
}

/** It never claims certainty. */
function percent(chance: number): string {
  return `${Math.min(99, Math.round(chance * 100))}%`.padStart(3);
}

/** A line break, a tab or another control in a title would break up the list. */
function oneLine(line: string): string {
  return line.replace(/\p{Cc}/gu, " ");
}
