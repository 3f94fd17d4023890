import { writeFileSync } from "node:fs";
import { Command } from "commander";
import { growthChart } from "../../lib/build/growth-chart.ts";
import { type Sizes, type Stats, statsOf } from "../../lib/build/stats.ts";
import { loadIndex } from "../../lib/node/files/index-folder.ts";
import { cannotWrite } from "../../lib/node/files/writing.ts";
import { examples, indexOption } from "../options.ts";
import { print, printJson } from "../output.ts";

const ROWS: Record<string, (sizes: Sizes) => number> = {
  categories: (sizes) => sizes.categories,
  listings: (sizes) => sizes.listings,
  keywords: (sizes) => sizes.keywords,
  "distinct keywords": (sizes) => sizes.distinctKeywords,
  "keywords per category, mean": (sizes) => sizes.keywordsPerCategory.mean,
  "keywords per category, median": (sizes) => sizes.keywordsPerCategory.median,
  "keywords per category, most": (sizes) => sizes.keywordsPerCategory.most,
};

export const statsCommand = new Command("stats")
  .description("count an index's categories and keywords, and draw the growth of its lexicon")
  .option("--svg <file>", "draw the lexicon's growth, with and without World, into this file")
  .option("--json", "print the figures and the curves' points as JSON")
  .addOption(indexOption())
  .addHelpText("after", examples("clew stats", "clew stats --index my-index --svg growth.svg"))
  .action(async (options: { svg?: string; json?: boolean; index?: string }) => {
    const index = await loadIndex(options.index);
    // Adding nothing shows whether the file can be written, before the counting starts.
    if (options.svg) write(options.svg, "", "a");
    const stats = statsOf(index);
    if (options.svg) write(options.svg, growthChart(stats), "w");
    await (options.json ? printJson(stats) : print(formatStats(stats)));
  });

function write(file: string, text: string, flag: "a" | "w"): void {
  try {
    writeFileSync(file, text, { flag });
  } catch (cause) {
    throw cannotWrite(file, cause);
  }
}

function formatStats({ date, support, all, withoutWorld }: Stats): string {
  const line = (name: string, cells: string[]): string =>
    name.padEnd(30) + cells.map((cell) => cell.padStart(15)).join("");
  const figure = (value: number): string => value.toLocaleString("en", { maximumFractionDigits: 1 });
  return [
    line(`as of ${date.replace(/[^\d-]/g, "")}, τ = ${support}`, ["all", "without World"]),
    ...Object.entries(ROWS).map(([name, of]) => line(name, [figure(of(all)), figure(of(withoutWorld))])),
  ].join("\n");
}
