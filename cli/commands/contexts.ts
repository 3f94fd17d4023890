import { Command } from "commander";
import * as v from "valibot";
import { parseWebUrl } from "../../lib/core/url/url.ts";
import { loadIndex } from "../../lib/node/files/index-folder.ts";
import { inputOf, nameOfInput } from "../../lib/node/files/input.ts";
import { jsonLinesIn } from "../../lib/node/files/json-lines.ts";
import { encodingOption, examples, indexOption } from "../options.ts";
import { printJson } from "../output.ts";

const PageSchema = v.object({
  url: v.pipe(
    v.string(),
    v.check((url) => parseWebUrl(url) !== undefined, '"url" must be the web address of the page.'),
  ),
  html: v.string(),
});

export const contextsCommand = new Command("contexts")
  .description("say where a page's outgoing links belong, from the words around them")
  .requiredOption("--jsonl <file>", 'read {id, url, html} from each line ("-" for standard input)')
  .addOption(encodingOption())
  .addOption(indexOption())
  .addHelpText(
    "after",
    examples("clew contexts --jsonl pages.jsonl", "zcat pages.jsonl.gz | clew contexts --jsonl -"),
  )
  .action(async (options: { jsonl: string; encoding?: string; index?: string }) => {
    // Loaded here, or every other command would wait for the tagger's model.
    const { classifyLinks } = await import("../../lib/odp/site/classify-links.ts");
    const index = await loadIndex(options.index);
    const { jsonl, encoding } = options;
    for await (const line of jsonLinesIn(inputOf(jsonl), PageSchema, {
      name: nameOfInput(jsonl),
      encoding,
    })) {
      const { id, number } = line;
      if ("value" in line) await printJson({ id, ...(await classifyLinks(index, line.value)) });
      else {
        process.exitCode = 1;
        await printJson({ id, error: `Line ${number}: ${line.problem}` });
      }
    }
  });
