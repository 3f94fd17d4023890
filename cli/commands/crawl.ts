import { join } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import type { Selection } from "../../lib/build/selection.ts";
import { countOf } from "../../lib/core/text/count.ts";
import { sumOf } from "../../lib/core/text/sums.ts";
import type { CrawlSettings } from "../../lib/node/crawl/settings.ts";
import type { Shard } from "../../lib/node/crawl/targets.ts";
import { loadIndex } from "../../lib/node/files/index-folder.ts";
import { crawlOptions, REFUSAL_ADVICE, stopOnInterrupt } from "../crawl-options.ts";
import { examples, indexOption, wholeNumberFrom } from "../options.ts";
import { print } from "../output.ts";
import { ProgressBar } from "../progress-bar.ts";
import { selectionOptions, shownLog } from "../source-options.ts";

const DEFAULT_DEPTH = 1;
const DEFAULT_MAX_PAGES = 1000;

interface Options extends CrawlSettings, Omit<Selection, "depth"> {
  out: string;
  shard?: Shard;
  links?: boolean;
  depth?: number;
  maxPages?: number;
  index?: string;
}

export const crawlCommand = new Command("crawl")
  .description("fetch the pages that a dump lists, or follow links into a catalogue")
  .argument("[source...]", "dumps, as for `clew build`; with --links, URLs or files of URLs")
  .requiredOption("--out <dir>", "the crawl folder; a crawl goes on from what is there")
  .option("--shard <i/n>", "crawl only the ith of n parts", parseShard)
  .addOption(
    new Option("--links", "follow outgoing links from the URLs, and write a catalogue").conflicts([
      "only",
      "without",
      "adult",
    ]),
  )
  .option(
    "--depth <n>",
    `with --links: how many links away to fetch pages (default: ${DEFAULT_DEPTH})`,
    wholeNumberFrom(0),
  )
  .option(
    "--max-pages <n>",
    `with --links: the most pages to fetch (default: ${DEFAULT_MAX_PAGES})`,
    wholeNumberFrom(1),
  )
  .addOption(indexOption())
  .addHelpText(
    "after",
    examples(
      "clew crawl curlie-rdf-all.tar.gz --only Science --out my-crawl",
      "clew crawl curlie-rdf-all.tar.gz --shard 2/8 --out my-crawl",
      "clew crawl --links https://example.org/links.html --depth 2 --out my-links",
    ),
  )
  .action(async (paths: string[], options: Options) => {
    if (!options.links && (options.depth ?? options.maxPages ?? options.index) !== undefined) {
      throw new Error("--depth, --max-pages and --index are for the spider: add --links.");
    }
    const bar = new ProgressBar("reading");
    stopOnInterrupt(bar);
    const outcome = await (options.links ? followLinks : fetchListed)(paths, options, bar).finally(() =>
      bar.stop(),
    );
    await print([await summaryOf(options.out), outcome].join("\n"));
  });
for (const option of [...crawlOptions(), ...selectionOptions()]) crawlCommand.addOption(option);

async function fetchListed(paths: string[], options: Options, bar: ProgressBar): Promise<string> {
  const { crawlDumps } = await import("../../lib/node/crawl/runs.ts");
  const onProgress = (done: number, total: number): void =>
    bar.update(done / total, `${done} of ${total} sites`);
  await crawlDumps(paths, { ...options, log: shownLog(bar), onProgress });
  return `To index the pages: clew build ${paths.join(" ")} ${options.out} --out my-index`;
}

async function followLinks(seeds: string[], options: Options, bar: ProgressBar): Promise<string> {
  const { crawlLinks } = await import("../../lib/node/crawl/runs.ts");
  const { depth = DEFAULT_DEPTH, maxPages = DEFAULT_MAX_PAGES } = options;
  const { file, links, isCutShort } = await crawlLinks(seeds, await loadIndex(options.index), {
    ...options,
    depth,
    maxPages,
    log: shownLog(bar),
    onProgress: (done, total, level) =>
      bar.update(done / total, `${done} of ${total} pages at depth ${level}`),
  });
  if (isCutShort) bar.say(`Stopped at ${countOf(maxPages, "page")}. Raise --max-pages to go on.`);
  return `Catalogue of ${countOf(links, "link")}, for the extension to import: ${file}`;
}

async function summaryOf(folder: string): Promise<string> {
  const { REPORT_FILE, writeReport } = await import("../../lib/node/crawl/report.ts");
  const counts = await writeReport(folder);
  const total = sumOf([...counts.values()]);
  const lines = [...counts].map(
    ([outcome, count]) =>
      `${outcome.padEnd(10)} ${String(count).padStart(8)} ${((100 * count) / (total || 1)).toFixed(1).padStart(6)}%`,
  );
  if (counts.get("refused")) lines.push(`${REFUSAL_ADVICE}, and --retry.`);
  return [...lines, `Report: ${join(folder, REPORT_FILE)}`].join("\n");
}

function parseShard(text: string): Shard {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("Write it as i/n, with i from 1 to n: 2/8.");
}
