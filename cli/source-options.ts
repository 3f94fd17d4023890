import { Option } from "commander";
import { ReadLog } from "../lib/build/sources/read-log.ts";
import { cleanPath } from "../lib/core/tree/path.ts";
import type { ProgressBar } from "./progress-bar.ts";

/** Past this many, a source's problems are only counted. */
const MOST_PROBLEMS_SHOWN = 100;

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
