import { Command, InvalidArgumentError, Option } from "commander";
import * as v from "valibot";
import { EXPORT_FORMATS } from "../../lib/catalogue/formats/export.ts";
import { parseWebUrl } from "../../lib/core/url/url.ts";
import { loadIndex } from "../../lib/node/files/index-folder.ts";
import { classify } from "../../lib/odp/report/report.ts";
import { classifyFiles, type FileOptions } from "../classify/files.ts";
import { answerLines } from "../json-lines.ts";
import { encodingOption, examples, indexOption, wholeNumberFrom } from "../options.ts";

interface Options extends FileOptions {
  jsonl?: string;
  index?: string;
}

/** Tables turned into JSON give `null` for an empty cell. */
const TextSchema = v.pipe(
  v.optional(v.nullable(v.string())),
  v.transform((text) => text ?? undefined),
);
const SubjectSchema = v.pipe(
  v.object({ url: TextSchema, html: TextSchema, title: TextSchema, description: TextSchema }),
  v.check(
    ({ url = "", html, title, description }) =>
      html !== undefined || Boolean(title?.trim() || description?.trim() || parseWebUrl(url)),
    'there is nothing to classify. Give "html", "title", "description" or a web address as "url".',
  ),
);

const NOT_FOR_LISTS = ["json", "jsonl"];

export const classifyCommand = new Command("classify")
  .description("say where saved pages, entries or bookmarks belong")
  .argument("[file...]", 'saved pages, bookmarks HTML, CSV or lists of URLs (default: "-", standard input)')
  .option("--url <url>", "the saved page's address, for its words and its listings", parseUrl)
  .option("--json", "print a line of JSON for each page or bookmark")
  .addOption(
    new Option(
      "--jsonl <file>",
      "read {id, url?, html} or {id, url?, title?, description?} from each line",
    ).conflicts("url"),
  )
  .addOption(
    new Option("--export <format>", "write the sorted links as a file")
      .choices(EXPORT_FORMATS)
      .conflicts(NOT_FOR_LISTS),
  )
  .addOption(
    new Option("--depth <levels>", "sort links no deeper than this")
      .argParser(wholeNumberFrom(1))
      .conflicts(NOT_FOR_LISTS),
  )
  .addOption(
    new Option("--fold <links>", "fold a folder with fewer links into its parent")
      .argParser(wholeNumberFrom(1))
      .conflicts(NOT_FOR_LISTS),
  )
  .addOption(encodingOption())
  .addOption(indexOption())
  .addHelpText(
    "after",
    examples(
      "clew classify page.html",
      "curl -s https://example.org/ | clew classify --url example.org --json",
      `echo '{"id": 1, "title": "Chess openings"}' | clew classify --jsonl -`,
      "clew classify urls.txt --export csv > sorted.csv",
      "clew classify bookmarks.html --export html --depth 3 --fold 5 > sorted.html",
    ),
  )
  .action(async (files: string[], options: Options, command: Command): Promise<void> => {
    const { jsonl, url, encoding } = options;
    if (jsonl !== undefined && files.length > 0)
      throw new Error("--jsonl reads one file, and no other beside it.");
    if (url && files.length > 1) throw new Error("--url is the address of one page, so give one file.");
    if (jsonl === undefined && files.length === 0 && process.stdin.isTTY) command.help({ error: true });
    const index = await loadIndex(options.index);
    if (jsonl !== undefined)
      await answerLines(jsonl, SubjectSchema, (subject) => classify(index, subject), encoding);
    else await classifyFiles(index, files.length > 0 ? files : ["-"], options);
  });

function parseUrl(typed: string): string {
  if (!parseWebUrl(typed)) throw new InvalidArgumentError("Give a web address.");
  return typed;
}
