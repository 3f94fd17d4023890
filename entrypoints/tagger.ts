import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { workerScope } from "../lib/features/gather/load-tagger.ts";
import { nounPhrasesOf } from "../lib/theseus/noun-phrases.ts";

// Loaded by the worker when it first has links to categorise, and never by a page.
export default defineUnlistedScript(() => {
  workerScope.clewTagger = nounPhrasesOf;
});
