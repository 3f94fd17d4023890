import { spawnSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";

/** Runs one of this folder's scripts with the `python3` on the path, which is that of an activated environment. */
export function runPython(script: string, args: string[], threads = 1): void {
  const env = { ...process.env, OMP_NUM_THREADS: `${threads}`, RAYON_NUM_THREADS: `${threads}` };
  const { status, signal, error } = spawnSync("python3", [join(import.meta.dirname, script), ...args], {
    env,
    stdio: "inherit",
  });
  if (status === 0) return;
  const cause = error?.message ?? signal ?? `status ${status}`;
  throw new Error(`${script} failed (${cause}). training/README.md says how to set up Python.`);
}

/** Writes JSON Lines for Python to read. */
export function writeRows(file: string, rows: readonly unknown[]): Promise<void> {
  return writeFile(file, rows.map(lineOf));
}

/** Six decimals say all that Python's 32-bit floats can hold, in a third of the bytes. */
function lineOf(row: unknown): string {
  return `${JSON.stringify(row, (_, value) => (typeof value === "number" ? Math.round(value * 1e6) / 1e6 : value))}\n`;
}
