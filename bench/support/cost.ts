import { spawnSync } from "node:child_process";
import { packageRoot } from "../../lib/node/files/package-root.ts";

export interface Cost {
  seconds: number;
  "CPU seconds": number;
  "peak GB": number;
}

/** Runs a command under GNU time, whose figures are the last line that it writes. */
export function costOf(...command: string[]): Cost {
  const timed = ["--format=\\n%e %U %S %M", ...command];
  const { status, stderr, error } = spawnSync("time", timed, { cwd: packageRoot(), maxBuffer: Infinity });
  if (status !== 0) throw new Error(`Cannot run "time ${command.join(" ")}": ${error ?? stderr}`);
  const [seconds, user, system, kibibytes] = String(stderr).trim().split(/\s/).slice(-4).map(Number);
  return {
    seconds,
    "CPU seconds": Number((user + system).toFixed(1)),
    "peak GB": Number(((kibibytes * 1024) / 1e9).toFixed(2)),
  };
}

export function costOfBuild(source: string, out: string): Cost {
  return costOf(process.execPath, "--import=tsx", "cli/main.ts", "build", source, "--out", out);
}
