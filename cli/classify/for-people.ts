import type { Filed } from "../../lib/catalogue/links/file-links.ts";
import { UNCOVERED_MESSAGES } from "../../lib/core/classify/coverage.ts";
import { OBSTACLE_MESSAGES } from "../../lib/core/classify/obstacle.ts";
import type { Report } from "../../lib/odp/report/report.ts";

/** A page's answer, then its suggestions and listings. */
export function pageLines(name: string, report: Report): string[] {
  const { answer, suggestions, listedIn, obstacle, uncovered, truncated } = report;
  const refusal = obstacle ? OBSTACLE_MESSAGES[obstacle] : uncovered && UNCOVERED_MESSAGES[uncovered];
  const verdict = refusal ?? answer ?? "not sure of any category";
  return [
    `${name}: ${verdict}`,
    ...(obstacle === "encoding"
      ? ["  Name the right one with --encoding, such as gbk, shift_jis or windows-1251."]
      : []),
    ...(obstacle ? [] : suggestions).map(
      ({ path, confidence, words }) =>
        `  ${percent(confidence)}  ${path}${words.length > 0 ? `  (${words.join(", ")})` : ""}`,
    ),
    ...listedIn.map((path) => `  This address, or a parent path, is listed in ${path}`),
    ...(truncated ? ["  This page is very long. Clew read its first part."] : []),
  ].map(oneLine);
}

/** Bookmarks under their folders. A question mark stands before a doubtful one. */
export function* folderLines(filed: readonly Filed[]): Generator<string> {
  for (const [place, { folder, link, confidence, isDoubtful }] of filed.entries()) {
    if (folder !== filed[place - 1]?.folder)
      yield `${place > 0 ? "\n" : ""}${oneLine(folder) || "No category"}`;
    for (const { url, title } of link.bookmarks) {
      yield oneLine(`${isDoubtful ? "?" : " "} ${percent(confidence)}  ${url}  ${title}`).trimEnd();
    }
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
