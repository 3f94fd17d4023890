import { Command } from "commander";
import { type Annotation, allKeywordSets, annotationOf } from "../../lib/core/index/annotation.ts";
import { countOf } from "../../lib/core/text/count.ts";
import { nameOf } from "../../lib/core/tree/path.ts";
import { loadIndex } from "../../lib/node/files/index-folder.ts";
import { findCategory, limitOption } from "../categories.ts";
import { examples, indexOption } from "../options.ts";
import { print, printJson } from "../output.ts";

const DEFAULT_LIMIT = 20;
const BAR_WIDTH = 24;

interface Options {
  index?: string;
  limit?: number;
  all?: true;
  json?: true;
}

export const keywordsCommand = new Command("keywords")
  .description("show a category's keywords, what sets it apart, its size and example sites")
  .argument("[path]", "a category's path or Curlie address (default: the top)", "")
  .option("--all", "print a line of JSON with the keywords of each category in or below the path")
  .addOption(limitOption(`how many keywords to print (default: ${DEFAULT_LIMIT}; with --all, every one)`))
  .option("--json", "print a line of JSON")
  .addOption(indexOption())
  .addHelpText(
    "after",
    examples(
      "clew keywords Recreation/Pets/Cats",
      "clew keywords --json https://curlie.org/de/Online-Shops",
      "clew keywords --all --limit 10 > keywords.jsonl",
    ),
  )
  .action(async (path: string, options: Options): Promise<void> => {
    const index = await loadIndex(options.index);
    const category = findCategory(index, path);
    if (options.all) {
      for (const each of allKeywordSets(index, category, options.limit)) {
        await printJson(each);
      }
      return;
    }
    const annotation = await annotationOf(index, category, options.limit ?? DEFAULT_LIMIT);
    await (options.json ? printJson(annotation) : print(forPeople(annotation)));
  });

function forPeople({ path, sites, listings, keywords, distinctive, examples, children }: Annotation): string {
  const barOf = (weight: number): string => "█".repeat(Math.ceil((BAR_WIDTH * weight) / keywords[0].weight));
  const sections: [heading: string, lines: string[]][] = [
    [path || "Top", [`${countOf(sites, "site")}, of which ${listings.toLocaleString("en")} listed here`]],
    [
      "Keywords",
      keywords.map(({ word, weight }) => `${weight.toFixed(3)} ${barOf(weight).padEnd(BAR_WIDTH)} ${word}`),
    ],
    ["Sets it apart from its siblings", distinctive.length > 0 ? [distinctive.join(", ")] : []],
    ["Example sites", examples],
    ["Subcategories", children.map((child) => `${nameOf(child.path)} (${child.sites.toLocaleString("en")})`)],
  ];
  return sections
    .filter(([, lines]) => lines.length > 0)
    .map(([heading, lines]) => [heading, ...lines].join("\n  "))
    .join("\n\n");
}
