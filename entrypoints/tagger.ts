import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { tagger } from "../lib/browser/runtime/side-scripts.ts";
import { dropTable, loadTable, TAGGER_TABLES } from "../lib/browser/runtime/table-files.ts";

// Loaded by the worker when it first has links to categorise, and never by a page.
export default defineUnlistedScript(() =>
  tagger.provide(async () => {
    await Promise.all(TAGGER_TABLES.map(loadTable));
    const { nounPhrasesOf } = await import("../lib/core/theseus/noun-phrases.ts");
    TAGGER_TABLES.forEach(dropTable);
    return nounPhrasesOf;
  }),
);
