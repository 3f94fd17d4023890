import { mkdir, readFile, writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { wholeNumberFrom } from "../../cli/options.ts";
import { WORD_VECTORS } from "../../lib/core/model/word-vectors.ts";
import { Section } from "../../lib/core/packed/section.ts";
import { Strings } from "../../lib/core/packed/strings.ts";
import { addWeight } from "../../lib/core/text/sums.ts";
import { contentWordsOf } from "../../lib/core/text/terms.ts";
import { modelFilesIn } from "../../lib/node/files/index-folder.ts";
import { runPython } from "../python.ts";
import { type GlossedLanguage, writeTables } from "./pack-tables.ts";
import { SIZES } from "./sizes.ts";

interface Options {
  dictionaries: string;
  work: string;
  threads: number;
}

/** What `list_words.py` writes. */
interface Listed {
  folding: Record<string, string>;
  words: [word: string, frequency: number][];
}

await new Command("make-tables")
  .description("make the word tables of other languages, and add them to a model")
  .argument("<model>", "a folder like assets/model")
  .option("--dictionaries <dir>", "where FreeDict's dictionaries lie", "/usr/share/dictd")
  .option("--work <dir>", "where the steps' files and the encoders' cache stay", "work/languages")
  .option("--threads <n>", "how many threads share the work", wholeNumberFrom(1, 64), availableParallelism())
  .action(makeTables)
  .parseAsync()
  .catch(({ message }: Error) => {
    console.error(message);
    process.exitCode = 1;
  });

async function makeTables(model: string, { dictionaries, work, threads }: Options): Promise<void> {
  const read = async <Value>(name: string): Promise<Value> =>
    JSON.parse(await readFile(join(work, `${name}.json`), "utf8"));
  const write = (name: string, value: unknown): Promise<void> =>
    writeFile(join(work, `${name}.json`), JSON.stringify(value));
  const python = (script: string, args: string[]): void =>
    runPython(`languages/${script}`, [work, ...args], threads);
  const languages = Object.keys(SIZES);
  await mkdir(work, { recursive: true });

  await write("english", await englishWordsIn(model));
  python("list_words.py", languages);
  for (const language of languages) {
    await write(`${language}.words`, asClewCutsThem(await read<Listed>(`${language}.listed`), language));
  }
  python(
    "nearest.py",
    languages.map((language) => `${language}=${SIZES[language].embedded}`),
  );
  python("gloss.py", [dictionaries, ...languages]);

  const glossed: GlossedLanguage[] = [];
  for (const language of languages) {
    const { folding } = await read<Listed>(`${language}.listed`);
    glossed.push({
      language,
      folding: new Map(Object.entries(folding)),
      rows: await read(`${language}.glosses`),
    });
  }
  await writeTables(model, await read("glossary"), glossed);
}

async function englishWordsIn(model: string): Promise<string[]> {
  const bytes = await (await modelFilesIn(model)).read(WORD_VECTORS);
  const words = new Strings(new Section(WORD_VECTORS, bytes, "model"), "words");
  return Array.from({ length: words.size }, (_, row) => words.at(row));
}

/** A table must have the words that Clew finds in a page, which in Japanese, Chinese and Thai are not wordfreq's. */
function asClewCutsThem({ words }: Listed, language: string): Listed["words"] {
  const frequencies = new Map<string, number>();
  for (const [listed, frequency] of words) {
    for (const word of contentWordsOf(listed, language))
      if (!/\d/.test(word)) addWeight(frequencies, word, frequency);
  }
  return [...frequencies].sort((a, b) => b[1] - a[1]);
}
