import { countWords } from "./count-words.ts";
import type { Dom } from "./dom.ts";
import type { Page } from "./page.ts";
import { readText } from "./read-text.ts";

/** PageParse: counts a page's visible words by tag class. */
export function readPage<N>(dom: Dom<N>): Page {
  return countWords(readText(dom));
}
