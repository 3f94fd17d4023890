import { Argument, Command } from "commander";
import { DEFAULT_CORPUS } from "../../lib/node/eval/dev-sets.ts";
import { EXPERIMENTS } from "../../lib/node/eval/experiments.ts";
import type { FigureTable } from "../../lib/node/eval/measures.ts";
import { loadIndex } from "../../lib/node/files/index-folder.ts";
import { examples, indexOption } from "../options.ts";
import { print, printJson } from "../output.ts";

export const evalCommand = new Command("eval")
  .description("measure accuracy on the corpus, in percent")
  .addArgument(
    new Argument("[experiment...]", "what to measure (default: all)").choices(Object.keys(EXPERIMENTS)),
  )
  .option("--corpus <dir>", "the folder that holds dev/ and train/ (default: ../shared/corpus)")
  .option("--json", "print a line of JSON for each table")
  .addOption(indexOption())
  .addHelpText("after", examples("clew eval", "clew eval content --index my-index --json"))
  .action(async (names: string[], options: { corpus?: string; json?: boolean; index?: string }) => {
    const index = await loadIndex(options.index);
    for (const name of names.length > 0 ? names : Object.keys(EXPERIMENTS)) {
      const experiment = await EXPERIMENTS[name]();
      for (const table of await experiment(index, options.corpus ?? DEFAULT_CORPUS)) {
        await (options.json ? printJson(table) : print(`${formatTable(table)}\n`));
      }
    }
  });

function formatTable({ title, rows }: FigureTable): string {
  const measures = [...new Set(Object.values(rows).flatMap(Object.keys))];
  const cell = (figure?: number): string => (Number.isFinite(figure) ? (figure as number).toFixed(1) : "");
  const lines = [
    [title, ...measures],
    ...Object.entries(rows).map(([name, figures]) => [
      name,
      ...measures.map((measure) => cell(figures[measure])),
    ]),
  ];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  const pad = (text: string, column: number): string =>
    column === 0 ? text.padEnd(widths[0]) : text.padStart(widths[column]);
  return lines.map((line) => line.map(pad).join("  ").trimEnd()).join("\n");
}
