import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import Papa from "papaparse";
import { packageRoot } from "../../lib/node/files/package-root.ts";

export const CLEW = ".output/command/main.js";

/** Starts `clew` as one process, which a test may kill, or answer from a server of its own. */
export function startClew(...args: string[]) {
  const child = spawn(process.execPath, [CLEW, ...args], { cwd: packageRoot() });
  const ended = Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]);
  return { child, result: ended.then(([[status], stdout, stderr]) => ({ status, stdout, stderr })) };
}

export const runClew = (...args: string[]) => startClew(...args).result;

/** Runs `clew` to its end, with this on its standard input. */
export function pipeToClew(args: string[], input: string | Buffer = "") {
  return spawnSync(process.execPath, [CLEW, ...args], { cwd: packageRoot(), encoding: "utf8", input });
}

export function jsonLinesOf({ stdout }: { stdout: string }) {
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** The rows of CSV output, by their headings. */
export function tableOf({ stdout }: { stdout: string }) {
  return Papa.parse<Record<string, string>>(stdout, { header: true, skipEmptyLines: true }).data;
}
