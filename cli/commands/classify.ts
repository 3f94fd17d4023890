import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Command, InvalidArgumentError, Option } from "commander";
import type { ExportFormat } from "../../lib/catalogue/formats/export.ts";
import { parseWebUrl } from "../../lib/core/url/url.ts";
import type { ClassifyOptions } from "../classify/options.ts";
import { crawlOptions } from "../crawl-options.ts";
import { encodingOption, examples, indexOption, wholeNumberFrom } from "../options.ts";

/** Named again, since loading the writers would delay every first answer. */
const EXPORT_FORMATS: ExportFormat[] = ["json", "html", "csv"];
const MOST_THREADS = 256;
const FETCH_OPTIONS = [
  new Option("--crawl-folder <dir>", "keep the pages there, and take those that it has already"),
  ...crawlOptions(),
];

export const classifyCommand = new Command("classify")
  .description("say where pages, texts, rows or bookmarks belong")
  .argument(
    "[input...]",
    'saved pages, texts, folders of them, tables, lists, bookmarks, JSON Lines, WARC files, crawl folders or addresses (default: "-", standard input)',
  )
  .option("--url <url>", "the saved page's address, for its words and its listings", parseUrl)
  .addOption(
    new Option(
      "--jsonl <file>",
      "read {id, url, html, text, title, description, category} from each line, and answer it at once",
    ).conflicts("url"),
  )
  .option("--json", "print a line of JSON for each page, row or bookmark")
  .addOption(
    new Option("--table", "write CSV: the input's rows and columns, then the results").conflicts([
      "json",
      "export",
    ]),
  )
  .addOption(
    new Option("--export <format>", "write the sorted links as a file")
      .choices(EXPORT_FORMATS)
      .conflicts("json"),
  )
  .option("--depth <levels>", "sort links no deeper than this", wholeNumberFrom(1))
  .addOption(
    new Option("--fold <links>", "fold a folder with fewer links into its parent")
      .argParser(wholeNumberFrom(1))
      .conflicts(["json", "table"]),
  )
  .option(
    "--by-language",
    "sort links in other languages under World, as the directory does, and not by topic",
  )
  .option("--folders <bookmarks>", "choose among the folders of this file of bookmarks")
  .option(
    "--threads <n>",
    "how many threads share the work",
    wholeNumberFrom(1, MOST_THREADS),
    availableParallelism(),
  )
  .option("--sheet <name>", "read this sheet of an .xlsx file (default: the first that lists addresses)")
  .addOption(encodingOption())
  .addOption(indexOption())
  .option("--fetch", "read each address from the web first, and add the site's state")
  .addHelpText(
    "after",
    examples(
      "clew classify page.html",
      "curl -s https://example.org/ | clew classify --url example.org --json",
      "clew classify sites.xlsx --fetch --table > classified.csv",
      "clew classify saved-pages/ crawl.warc.gz --table > classified.csv",
      `echo '{"id": 1, "title": "Chess openings"}' | clew classify --jsonl -`,
      "clew classify bookmarks.html --export html --depth 3 --fold 5 > sorted.html",
      "clew classify new-links.txt --folders bookmarks.html",
    ),
  )
  .action(async (inputs: string[], options: ClassifyOptions, command: Command): Promise<void> => {
    const paths = options.jsonl !== undefined ? [options.jsonl] : inputs.length > 0 ? inputs : ["-"];
    checkOptions(inputs, options, command);
    if (options.folders === "-" && paths.includes("-"))
      throw new Error("Standard input can be read only once.");
    if (options.jsonl === undefined && inputs.length === 0 && process.stdin.isTTY)
      command.help({ error: true });
    await (await import("../classify/run.ts")).classifyInputs(paths, options);
  });
for (const option of FETCH_OPTIONS) classifyCommand.addOption(option.helpGroup("With --fetch:"));

function checkOptions(inputs: string[], options: ClassifyOptions, command: Command): void {
  const { jsonl, url, fold, fetch } = options;
  if (jsonl !== undefined && inputs.length > 0)
    throw new Error("--jsonl reads one file, and no other beside it.");
  if (jsonl !== undefined && fold && !options.export)
    throw new Error("--fold needs --export beside --jsonl.");
  const isFolder = (path: string): boolean | undefined =>
    statSync(path, { throwIfNoEntry: false })?.isDirectory();
  if (url && (inputs.length > 1 || inputs.some(isFolder))) {
    throw new Error("--url is the address of one page, so give one file.");
  }
  const stray = FETCH_OPTIONS.find(
    (option) => command.getOptionValueSource(option.attributeName()) === "cli",
  );
  if (stray && !fetch) throw new Error(`${stray.long} is for fetching pages: add --fetch.`);
}

function parseUrl(typed: string): string {
  if (!parseWebUrl(typed)) throw new InvalidArgumentError("Give a web address.");
  return typed;
}
