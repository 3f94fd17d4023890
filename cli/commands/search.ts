import { Command } from "commander";
import { searchInAnyLanguage } from "../../lib/core/search/any-language.ts";
import { countOf } from "../../lib/core/text/count.ts";
import { loadIndex } from "../../lib/node/files/index-folder.ts";
import { findCategory, limitOption } from "../categories.ts";
import { examples, indexOption } from "../options.ts";
import { print, printJson, warn } from "../output.ts";

interface Options {
  index?: string;
  limit?: number;
  within?: string;
  json?: true;
}

export const searchCommand = new Command("search")
  .description("find categories by name or keyword")
  .argument("<words...>", "words that are all in a category's path or among its keywords")
  .option("--within <path>", "search only this category and those below it")
  .addOption(limitOption("how many categories to print (default: 20)"))
  .option("--json", "print a line of JSON for each category")
  .addOption(indexOption())
  .addHelpText(
    "after",
    examples(
      "clew search chess clubs",
      "clew search --within World/Deutsch schach",
      "clew search --json --limit 5 sourdough",
    ),
  )
  .action(async (words: string[], options: Options): Promise<void> => {
    const index = await loadIndex(options.index);
    const within = index.tree.pathOf(findCategory(index, options.within ?? ""));
    const results = await searchInAnyLanguage(index, words.join(" "), { limit: options.limit, within });
    if (results.length === 0) warn("No category has all of these words in its path or keywords.");
    for (const result of results) {
      const { path, sites, keywords, translation } = result;
      const notes = [
        countOf(sites, "site"),
        translation && `in English: ${translation}`,
        keywords.length > 0 && `keywords: ${keywords.join(", ")}`,
      ];
      await (options.json ? printJson(result) : print(`${path}  (${notes.filter(Boolean).join("; ")})`));
    }
  });
