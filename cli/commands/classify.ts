import { readFile } from "node:fs/promises";
import { Command } from "commander";
import { classify } from "../../lib/classify/report.ts";
import { decodeHtml } from "../../lib/sources/decode-html.ts";
import { loadIndex } from "../../lib/sources/index-folder.ts";
import { linesOf } from "../../lib/sources/lines.ts";
import { indexOption } from "../options.ts";

export const classifyCommand = new Command("classify")
  .description("say where saved pages or entries belong")
  .argument("[file...]", "saved pages")
  .option("--jsonl <file>", "read a page or an entry from each line")
  .addOption(indexOption())
  .action(async (files: string[], options: { jsonl?: string; index?: string }) => {
    const index = await loadIndex(options.index);
    for await (const line of options.jsonl ? linesOf(options.jsonl) : []) {
      const subject = JSON.parse(line);
      console.log(JSON.stringify({ id: subject.id, ...(await classify(index, subject)) }));
    }
    for (const id of files) {
      console.log(
        JSON.stringify({ id, ...(await classify(index, { html: decodeHtml(await readFile(id)) })) }),
      );
    }
  });
