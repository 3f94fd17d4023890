import { fileURLToPath, pathToFileURL } from "node:url";
import type { Plugin } from "vite";
import { packTable } from "../lib/extension/packed-table.ts";

const READER = fileURLToPath(new URL("../lib/extension/packed-table.ts", import.meta.url));

/**
 * The language detector's n-grams come as a literal of some 50,000 objects. Building those took most of the
 * worker's start, which a click after 30 idle seconds waits for, and a page looks up only a few hundred.
 */
export function packLanguageTable(): Plugin {
  return {
    name: "clew:pack-language-table",
    enforce: "pre",
    load: {
      filter: { id: /\/eld\/src\/ngrams\/\w+\.js$/ },
      async handler(id) {
        const { ngrams, ...rest } = (await import(pathToFileURL(id).href)).ngramsData;
        return `import { openPackedTable } from ${JSON.stringify(READER)};
          export const ngramsData = ${JSON.stringify(rest)};
          ngramsData.ngrams = openPackedTable(${JSON.stringify(packTable(ngrams))});`;
      },
    },
  };
}
