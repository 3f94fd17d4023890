import { InvalidArgumentError, Option } from "commander";
import { ReadLog } from "../lib/sources/read-log.ts";
import { cleanPath } from "../lib/taxonomy/path.ts";
import type { ProgressBar } from "./progress-bar.ts";

/** Past this many, a source's problems are only counted. */
const MOST_PROBLEMS_SHOWN = 100;

type NumberParser = (text: string) => number;

/** Parses an option's number, and refuses one outside the range. */
export function numberFrom(
  least: number,
  most = Infinity,
  kind: "number" | "whole number" = "number",
): NumberParser {
  const isOfKind = kind === "number" ? Number.isFinite : Number.isInteger;
  return (text) => {
    const number = Number(text);
    if (text.trim() !== "" && isOfKind(number) && number >= least && number <= most) return number;
    const range = most === Infinity ? `of ${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a ${kind} ${range}.`);
  };
}

export const wholeNumberFrom = (least: number, most?: number): NumberParser =>
  numberFrom(least, most, "whole number");

/** The options that pick a part of the directory. A name may have a comma, so each branch takes its own flag. */
export function selectionOptions(): Option[] {
  const addBranch = (path: string, others: string[] = []): string[] => [...others, cleanPath(path)];
  return [
    new Option("--only <branch>", "keep only this branch (may be repeated)").argParser(addBranch),
    new Option("--without <branch>", "leave this branch out (may be repeated)").argParser(addBranch),
    new Option("--adult", "keep the Adult branch"),
  ];
}

/** A log that shows the sources' problems above the progress bar. */
export function shownLog(bar: ProgressBar, showsAll = false): ReadLog {
  const log = new ReadLog(({ place, cause }) => {
    if (showsAll || log.problems <= MOST_PROBLEMS_SHOWN) bar.say(`${place}: ${cause}`);
    else if (log.problems === MOST_PROBLEMS_SHOWN + 1)
      bar.say(`Further problems are only counted; "clew build --verbose" shows them all.`);
  });
  return log;
}
