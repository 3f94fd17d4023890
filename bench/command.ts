import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { parse } from "parse5";
import { packageRoot } from "../lib/node/files/package-root.ts";
import { TODAY_FLAGS, todaysPages } from "./support/today.ts";

// How many saved pages `clew classify --jsonl` does in a second, with and without its start.
// The peer is the HTML parser that it uses, alone.
const { values: flags } = parseArgs({ options: TODAY_FLAGS });
const pages = await todaysPages(flags);
const lines = pages.map(({ id, url, html }) => JSON.stringify({ id, url, html }));
const folder = mkdtempSync(join(tmpdir(), "clew-"));

function secondsFor(input: string[]): number {
  const file = join(folder, "pages.jsonl");
  writeFileSync(file, input.join("\n"));
  const start = performance.now();
  execFileSync(process.execPath, ["--import=tsx", "cli/main.ts", "classify", "--jsonl", file], {
    cwd: packageRoot(),
  });
  return (performance.now() - start) / 1000;
}

try {
  const whole = secondsFor(lines);
  const start = secondsFor([JSON.stringify({ id: "one", title: "Chess" })]);
  const megabytes = Buffer.byteLength(lines.join("")) / 1e6;
  console.log(
    `${lines.length} pages (${megabytes.toFixed(0)} MB) in ${whole.toFixed(1)} s, of which ${start.toFixed(1)} s is the start.`,
  );
  console.log(
    `${(lines.length / whole).toFixed(1)} pages a second; ${(lines.length / (whole - start)).toFixed(1)} once started.`,
  );
  const parsing = performance.now();
  for (const { html = "" } of pages) parse(html);
  console.log(
    `parse5 alone does ${((1000 * pages.length) / (performance.now() - parsing)).toFixed(1)} a second.`,
  );
} finally {
  rmSync(folder, { recursive: true });
}
