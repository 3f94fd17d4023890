import { clearLine, cursorTo } from "node:readline";
import { SingleBar } from "cli-progress";
import { warn } from "./output.ts";

const STEPS = 1000;
/** Where standard error is a file, the bar is written as a new line this often. */
const LOG_LINE_MS = 10_000;

/** A progress bar on standard error, with room for messages above it. */
export class ProgressBar {
  readonly #bar = new SingleBar({
    format: "{bar} {percentage}%  {duration_formatted}  {label}",
    barsize: 30,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    noTTYOutput: true,
    notTTYSchedule: LOG_LINE_MS,
    linewrap: true,
    emptyOnZero: true,
  });

  constructor(label: string) {
    this.#bar.start(STEPS, 0, { label });
  }

  /** `share` runs from 0 to 1. */
  update(share: number, label: string): void {
    this.#bar.update(Math.floor(share * STEPS), { label });
  }

  say(message: string): void {
    if (process.stderr.isTTY) {
      cursorTo(process.stderr, 0);
      clearLine(process.stderr, 1);
    }
    warn(message);
  }

  stop(): void {
    this.#bar.stop();
  }
}
