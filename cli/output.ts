import { once } from "node:events";
import { fstatSync, writeFileSync } from "node:fs";
import { safeJson, withoutControls } from "../lib/core/text/controls.ts";
import { cannotWrite } from "../lib/node/files/writing.ts";

// All that the command says goes through this file, so no text from a page, a list or a dump commands the terminal.

const IS_TO_FILE = fstatSync(process.stdout.fd).isFile();

process.stdout.on("error", stopPrinting);
// With standard error gone there is nowhere to say so, and the work itself may still succeed.
process.stderr.on("error", () => {});

/** Writes to standard output. It waits for a slow reader, so that output never piles up in memory. */
export async function print(text: string, end = "\n"): Promise<void> {
  const shown = withoutControls(text + end);
  try {
    // Node's stream would not notice if only the start of the text fitted on the disk.
    if (IS_TO_FILE) writeFileSync(process.stdout.fd, shown);
    else if (!process.stdout.write(shown)) await once(process.stdout, "drain");
  } catch (error) {
    stopPrinting(error as Error);
  }
}

/** Writes a line of JSON, in which control characters are escaped and so keep their value. */
export function printJson(value: unknown): Promise<void> {
  return print(safeJson(value));
}

/** Writes to standard error. */
export function warn(text: string, end = "\n"): void {
  process.stderr.write(withoutControls(text + end));
}

/** Ends the command with one line that says why, once all that it printed has gone out. */
export function exitWith(error: unknown): void {
  warn(`clew: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
  process.stderr.write("", () => process.stdout.write("", () => process.exit()));
}

function stopPrinting(error: NodeJS.ErrnoException): never {
  // A reader such as `head` may close the pipe early, which is no fault.
  if (error.code !== "EPIPE") {
    warn(`clew: ${cannotWrite("standard output", error).message}`);
    process.exitCode = 1;
  }
  process.exit();
}
