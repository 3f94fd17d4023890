#!/usr/bin/env node
import { Command } from "commander";
import { CREDIT } from "../lib/odp/site/credit.ts";
import { buildCommand } from "./commands/build.ts";
import { classifyCommand } from "./commands/classify.ts";
import { contextsCommand } from "./commands/contexts.ts";
import { crawlCommand } from "./commands/crawl.ts";
import { evalCommand } from "./commands/eval.ts";
import { keywordsCommand } from "./commands/keywords.ts";
import { searchCommand } from "./commands/search.ts";
import { statsCommand } from "./commands/stats.ts";
import { examples } from "./options.ts";
import { exitWith, print, warn } from "./output.ts";

const program = new Command("clew")
  .description("Says where a web page belongs in the Open Directory (Curlie): offline, with reasons.")
  .addHelpText(
    "after",
    examples(
      "clew classify page.html",
      "clew search chess openings",
      "clew build curlie-rdf-all.tar.gz --out my-index",
    ),
  )
  .addHelpText("after", `\n${CREDIT}`)
  .addCommand(classifyCommand)
  .addCommand(contextsCommand)
  .addCommand(searchCommand)
  .addCommand(keywordsCommand)
  .addCommand(buildCommand)
  .addCommand(crawlCommand)
  .addCommand(statsCommand)
  .addCommand(evalCommand);

for (const command of [program, ...program.commands]) {
  command.configureOutput({ writeOut: (text) => void print(text, ""), writeErr: (text) => warn(text, "") });
}

process.on("uncaughtException", exitWith);
await program.parseAsync().catch(exitWith);
