import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import * as stopWords from "stopword";
import type { Plugin } from "vite";
import { packTable } from "../lib/browser/runtime/packed-table.ts";
import { LANGUAGE_TABLE, TABLE_FOLDER, TAGGER_TABLES } from "../lib/browser/runtime/table-files.ts";

const sourceOf = (file: string): string =>
  JSON.stringify(fileURLToPath(new URL(`../lib/browser/runtime/${file}`, import.meta.url)));

/** Vite would parse whatever a module with the suffix ".json" holds. */
const STAND_IN = ".table.cjs";

/** Takes libraries' large tables out of the scripts, and leaves modules that read them from files. */
export function tableFiles(): Plugin {
  return {
    name: "clew:table-files",
    enforce: "pre",
    resolveId: {
      filter: { id: /\/eng-[\w-]+\.json$/ },
      handler: (id, importer = "") =>
        TAGGER_TABLES.includes(basename(id)) ? join(dirname(importer), id) + STAND_IN : undefined,
    },
    load: {
      filter: { id: /\/eld\/src\/ngrams\/\w+\.js$|\/stopword\/src\/stopword\.js$|\.table\.cjs$/ },
      async handler(id) {
        if (basename(id) === "stopword.js") return stopWordsAsTexts();
        const emit = (name: string, source: string): string => {
          this.emitFile({ type: "asset", fileName: `${TABLE_FOLDER}/${name}`, source });
          return `tableText(${JSON.stringify(name)})`;
        };
        if (id.endsWith(STAND_IN)) {
          const file = id.slice(0, -STAND_IN.length);
          return `const { tableText } = require(${sourceOf("table-files.ts")});
            module.exports = JSON.parse(${emit(basename(file), readFileSync(file, "utf8"))});`;
        }
        // The language detector's n-grams are some 50,000 objects, of which a page looks up a few hundred.
        const { ngrams, ...rest } = (await import(pathToFileURL(id).href)).ngramsData;
        return `import { openPackedTable } from ${sourceOf("packed-table.ts")};
          import { tableText } from ${sourceOf("table-files.ts")};
          export const ngramsData = ${JSON.stringify(rest)};
          ngramsData.ngrams = openPackedTable(() => ${emit(LANGUAGE_TABLE, packTable(ngrams))});`;
      },
    },
  };
}

/** Each list as one string that is split when it is iterated, since a script makes all its strings on starting. */
function stopWordsAsTexts(): string {
  const lists = Object.entries(stopWords).flatMap(([name, words]) =>
    Array.isArray(words)
      ? `export const ${name} = /* @__PURE__ */ listOf(${JSON.stringify(words.join("\t"))});`
      : [],
  );
  return `const listOf = (text) => ({ [Symbol.iterator]: () => text.split("\\t").values() });
    ${lists.join("\n")}`;
}
