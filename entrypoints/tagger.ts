import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { provide } from "../lib/extension/side-scripts.ts";
import { nounPhrasesOf } from "../lib/theseus/noun-phrases.ts";

// Loaded by the worker when it first has links to categorise, and never by a page.
export default defineUnlistedScript(() => provide("tagger", nounPhrasesOf));
