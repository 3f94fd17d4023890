import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { parse } from "parse5";
import { csvLine } from "../lib/catalogue/formats/csv.ts";
import { readDevSet } from "../lib/node/eval/dev-sets.ts";
import { packageRoot } from "../lib/node/files/package-root.ts";
import { buildCommand } from "../scripts/build-command.ts";
import { type Cost, costOf } from "./support/cost.ts";
import { Times } from "./support/figures.ts";
import { TODAY_FLAGS, todaysPages } from "./support/today.ts";

// `clew classify` as it is installed: its first answer beside Node's own start, its pages a second beside the HTML
// parser that it uses, its entries a second, and its memory for a table and for one ten times as long.
const { values: flags } = parseArgs({
  options: {
    ...TODAY_FLAGS,
    /** How often the pages are given, so that the start does not decide the figure. */
    rounds: { type: "string", default: "3" },
    rows: { type: "string", default: "30000" },
    starts: { type: "string", default: "9" },
  },
});
const COMMAND = join(packageRoot(), ".output", "bench-command");
const THREADS = [...new Set([1, availableParallelism()])];
const folder = mkdtempSync(join(tmpdir(), "clew-"));

const classify = (...args: string[]): Cost =>
  costOf(
    "sh",
    "-c",
    'exec "$@" >/dev/null',
    "sh",
    process.execPath,
    join(COMMAND, "main.js"),
    "classify",
    ...args,
  );
const perSecond = (count: number, seconds: number): number => Number((count / seconds).toFixed(1));

function measureStart(): void {
  const times = new Times();
  for (let run = 0; run < Number(flags.starts); run++) {
    times.note("one page", 1000 * classify("assets/sample.html").seconds);
    times.note("Node alone", 1000 * costOf(process.execPath, "-e", "").seconds);
  }
  times.print();
}

async function measurePages(): Promise<void> {
  const once = await todaysPages(flags);
  const pages = Array.from({ length: Number(flags.rounds) }, () => once).flat();
  const file = join(folder, "pages.jsonl");
  for (const { id, url, html } of pages) appendFileSync(file, `${JSON.stringify({ id, url, html })}\n`);
  const start = performance.now();
  for (const { html = "" } of pages) parse(html);
  const parsing = (performance.now() - start) / 1000;
  const rows = THREADS.map((threads) => {
    const cost = classify("--jsonl", file, "--threads", String(threads));
    const ratio = Number((parsing / cost.seconds).toFixed(2));
    return {
      threads,
      ...cost,
      "pages a second": perSecond(pages.length, cost.seconds),
      "of parse5's": ratio,
    };
  });
  console.log(
    `${pages.length} pages, start included. parse5 alone does ${perSecond(pages.length, parsing)} a second.`,
  );
  console.table(rows);
}

async function measureEntries(): Promise<void> {
  const entries = await readDevSet(flags.corpus, "entries");
  const most = Number(flags.rows);
  const rows = [Math.ceil(most / 10), most].map((count) => {
    const file = join(folder, "entries.csv");
    writeFileSync(file, csvLine(["id", "url", "description"]));
    for (let id = 0; id < count; id++) {
      const { url, description = "" } = entries[id % entries.length];
      // Each address is a new one, which the marking of copies must remember.
      appendFileSync(file, csvLine([id, `${url}?row=${id}`, description]));
    }
    const cost = classify(file, "--table");
    return { rows: count, ...cost, "entries a second": perSecond(count, cost.seconds) };
  });
  console.log("Entries through --table on all cores, start included.");
  console.table(rows);
}

try {
  await buildCommand(COMMAND);
  measureStart();
  await measurePages();
  await measureEntries();
} finally {
  for (const each of [folder, COMMAND]) rmSync(each, { recursive: true, force: true });
}
