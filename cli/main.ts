#!/usr/bin/env node
import { Command } from "commander";
import { CREDIT } from "../lib/directory/credit.ts";
import { buildCommand } from "./commands/build.ts";
import { classifyCommand } from "./commands/classify.ts";
import { contextsCommand } from "./commands/contexts.ts";
import { crawlCommand } from "./commands/crawl.ts";
import { evalCommand } from "./commands/eval.ts";
import { keywordsCommand } from "./commands/keywords.ts";
import { searchCommand } from "./commands/search.ts";
import { statsCommand } from "./commands/stats.ts";
import { examples } from "./options.ts";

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

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  console.error(`clew: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
