import { Command } from "commander";
import { buildIndex } from "../../lib/build/build-index.ts";
import { writeIndex } from "../../lib/build/write-index.ts";
import { openCorpus } from "../../lib/sources/corpus.ts";

export const buildCommand = new Command("build")
  .description("build an index")
  .argument("<source...>", "the corpus's train folder")
  .requiredOption("--out <dir>", "where to write the index")
  .option("--support <τ>", "the support threshold", Number)
  .action(async (paths: string[], { out, support }: { out: string; support?: number }) => {
    await writeIndex(await buildIndex(await Promise.all(paths.map(openCorpus)), { support }), out);
  });
