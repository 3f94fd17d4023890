#!/usr/bin/env node
import { Command } from "commander";
import { CREDIT } from "../lib/odp/site/credit.ts";
import { examples } from "./options.ts";
import { exitWith, print, warn } from "./output.ts";

const COMMANDS = new Map<string, () => Promise<Command>>([
  ["classify", async () => (await import("./commands/classify.ts")).classifyCommand],
  ["contexts", async () => (await import("./commands/contexts.ts")).contextsCommand],
  ["search", async () => (await import("./commands/search.ts")).searchCommand],
  ["keywords", async () => (await import("./commands/keywords.ts")).keywordsCommand],
  ["build", async () => (await import("./commands/build.ts")).buildCommand],
  ["crawl", async () => (await import("./commands/crawl.ts")).crawlCommand],
  ["stats", async () => (await import("./commands/stats.ts")).statsCommand],
  ["eval", async () => (await import("./commands/eval.ts")).evalCommand],
]);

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
  .addHelpText("after", `\n${CREDIT}`);

// Loading all commands would delay the first answer of any one.
const named = COMMANDS.get(process.argv[2]);
for (const load of named ? [named] : COMMANDS.values()) program.addCommand(await load());

for (const command of [program, ...program.commands]) {
  command.configureOutput({ writeOut: (text) => void print(text, ""), writeErr: (text) => warn(text, "") });
}

process.on("uncaughtException", exitWith);
await program.parseAsync().catch(exitWith);
