import { availableParallelism } from "node:os";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_BUDGET, DEFAULT_SUPPORT, MOST_USEFUL_THREADS } from "../../lib/build/defaults.ts";
import { shareOfBuild } from "../../lib/build/progress.ts";
import type { Selection } from "../../lib/build/selection.ts";
import type { Archive } from "../../lib/build/sources/archive.ts";
import { BUNDLE_FILE } from "../../lib/core/index/bundle.ts";
import type { Manifest } from "../../lib/core/index/manifest.ts";
import { DEFAULT_WEIGHTING, type Weighting } from "../../lib/core/pageparse/weighting.ts";
import { countOf } from "../../lib/core/text/count.ts";
import { examples, numberFrom, wholeNumberFrom } from "../options.ts";
import { print } from "../output.ts";
import { ProgressBar } from "../progress-bar.ts";
import { selectionOptions, shownLog } from "../source-options.ts";
import { weightingOptions } from "../weighting-options.ts";

/** Where memory is plenty, V8 lets its heap grow to four times what is in use before it collects. */
const HEAP_GROWTH_PERCENT = 40;

interface Options extends Selection, Weighting {
  out: string;
  exclude?: string;
  support?: number;
  budget?: number;
  date?: string;
  threads: number;
  bundle: boolean;
  verbose?: boolean;
}

export const buildCommand = new Command("build")
  .description("build an index from the directory's dumps and crawled pages")
  .argument(
    "[source...]",
    "Curlie's download, its address or its folder, DMOZ RDF, a crawl folder, WARC, the corpus's train folder",
  )
  .requiredOption("--out <dir>", "where to write the index")
  .option("--exclude <file>", "sites, one a line, that give no keyword or example")
  .option("--depth <levels>", "merge deeper categories into their ancestors", wholeNumberFrom(1))
  .option(
    "--support <τ>",
    `the support threshold (default: ${DEFAULT_SUPPORT}, or what the budget needs)`,
    numberFrom(0),
  )
  .option(
    "--budget <MB>",
    `raise τ until the keywords fit (default: ${DEFAULT_BUDGET / 1e6}; none with --support)`,
    numberFrom(0.001),
  )
  .option("--date <day>", "when the directory looked like this (default: the sources' date)", parseDate)
  .addOption(
    new Option("--threads <n>", "how many threads share the work")
      .argParser(wholeNumberFrom(1, 64))
      .default(Math.min(availableParallelism(), MOST_USEFUL_THREADS)),
  )
  .option("--no-bundle", `do not write ${BUNDLE_FILE}, the one file that the extension loads`)
  .option("--verbose", "show every skipped row, not just the first hundred")
  .addHelpText(
    "after",
    examples(
      "clew build https://curlie.org/directory-dl --out my-index",
      "clew build curlie-rdf-all.tar.gz --out my-index",
      "clew build content.rdf.u8.gz structure.rdf.u8.gz --depth 6 --without World --out paper-index",
      "clew build curlie-rdf-all.tar.gz my-crawl pages.warc.gz --only Science --out science-index",
    ),
  )
  .action(async (paths: string[], options: Options) => {
    setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH_PERCENT}`);
    const bar = new ProgressBar("opening");
    await print(await build(paths, options, bar).finally(() => bar.stop()));
  });
for (const option of [...selectionOptions(), ...weightingOptions(DEFAULT_WEIGHTING)])
  buildCommand.addOption(option);

async function build(paths: string[], options: Options, bar: ProgressBar): Promise<string> {
  const { buildIndex } = await import("../../lib/node/build/build-index.ts");
  const { prepareIndexFolder, writeIndex } = await import("../../lib/node/build/write-index.ts");
  const { checkSources, openSources } = await import("../../lib/node/sources/open-source.ts");
  const { readSiteKeys } = await import("../../lib/node/sources/site-list.ts");
  const { out, exclude, support, budget, local, global, normaliser, tagWeights } = options;

  const download = (address: string): Promise<Archive> => downloadShown(address, bar);
  checkSources(paths, download);
  await prepareIndexFolder(out);
  const log = shownLog(bar, options.verbose);
  const excluded = exclude ? await readSiteKeys(exclude, log) : undefined;
  if (excluded?.size === 0) bar.say(`${exclude} is empty, so no site is excluded.`);
  const sources = await openSources(paths, log, download);
  const files = await buildIndex(sources, {
    ...options,
    excluded,
    budget: budget ? budget * 1e6 : support === undefined ? DEFAULT_BUDGET : Infinity,
    weighting: { local, global, normaliser, tagWeights },
    onProgress: (stage, share = log.share) => bar.update(shareOfBuild(stage, share), stage),
    onWarning: (message) => bar.say(message),
  });
  await writeIndex(files, out, options);
  bar.update(1, "done");
  if (log.problems > 0) bar.say(`Bad rows and bytes were skipped in ${countOf(log.problems, "place")}.`);
  return summaryOf(files.manifest, options);
}

async function downloadShown(address: string, bar: ProgressBar): Promise<Archive> {
  const { download } = await import("../../lib/node/sources/download.ts");
  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);
  bar.update(0, "downloading");
  const archive = await download(address, (bytes, total) => {
    const ofTotal = total ? ` of ${megabytes(total)}` : "";
    bar.update(total ? Math.min(1, bytes / total) : 0, `downloading: ${megabytes(bytes)}${ofTotal} MB`);
  });
  bar.say(`Downloaded ${megabytes(archive.size)} MB.`);
  bar.update(0, "opening");
  return archive;
}

function summaryOf(
  { categories, listings, date, support, sections }: Manifest,
  { out, bundle }: Options,
): string {
  const megabytes = Object.values(sections).reduce((sum, { bytes }) => sum + bytes, 0) / 1e6;
  const counts = `${countOf(categories, "category", "categories")} and ${countOf(listings, "listing")}`;
  const built = `Built ${out}: ${counts} as of ${date}, τ = ${support}, ${megabytes.toFixed(1)} MB.`;
  return bundle
    ? `${built}\nTo use it in the extension, load ${join(out, BUNDLE_FILE)} in the Index tab.`
    : built;
}

function parseDate(text: string): string {
  if (/^\d{4}(?:-\d\d-\d\d)?$/.test(text) && new Date(text).toJSON()?.startsWith(text)) return text;
  throw new InvalidArgumentError("It must be a year or a date such as 2026-03-01.");
}
