import {
  type Folding,
  folded,
  type Gloss,
  packWordTable,
  WordTable,
} from "../../lib/core/model/word-table.ts";
import { GLOSSES, tableSectionOf } from "../../lib/core/model/word-tables.ts";
import { packSection, Section } from "../../lib/core/packed/section.ts";
import { packStrings, Strings } from "../../lib/core/packed/strings.ts";
import { stopWordsOf } from "../../lib/core/text/stop-words.ts";
import { writeSection } from "../model-folder.ts";
import { SIZES } from "./sizes.ts";

export interface GlossedLanguage {
  language: string;
  folding: Folding;
  /** Commonest first. */
  rows: [word: string, glosses: Gloss[]][];
}

export async function writeTables(
  model: string,
  glossary: string[],
  languages: GlossedLanguage[],
): Promise<void> {
  const list = packStrings("words", glossary.toSorted());
  const english = new Strings(new Section(GLOSSES, packSection(list)), "words");
  await writeSection(model, GLOSSES, list);
  for (const glossed of languages) {
    const arrays = packWordTable(neededRows(glossed, english), glossed.folding, english);
    await writeSection(model, tableSectionOf(glossed.language), arrays);
  }
}

/** The commonest words, less the further forms of a word that Clew finds by their stem anyway. */
function neededRows({ language, folding, rows }: GlossedLanguage, english: Strings): Map<string, Gloss[]> {
  const byKey = new Map<string, Gloss[]>();
  for (const [word, glosses] of rows) {
    const key = folded(word, folding);
    if (!byKey.has(key))
      byKey.set(
        key,
        glosses.filter(([gloss]) => !stopWordsOf("en").has(gloss)),
      );
  }
  const firstForms = new Map([...byKey].reverse().map(([key, glosses]) => [JSON.stringify(glosses), key]));
  const isFirst = new Set(firstForms.values());
  const most = SIZES[language].rows;
  const trialRows = new Map([...byKey].filter(([key]) => isFirst.has(key)).slice(0, most));
  const section = new Section(language, packSection(packWordTable(trialRows, folding, english)));
  const trial = new WordTable(section, english, (word) => english.find(word) !== undefined);
  const isNeeded = ([key, glosses]: [string, Gloss[]]): boolean =>
    isFirst.has(key) || trial.glossesOf(key)[0]?.[0] !== glosses[0]?.[0];
  return new Map([...byKey].filter(isNeeded).slice(0, most));
}
