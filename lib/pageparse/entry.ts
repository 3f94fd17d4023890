import { tidy } from "../text/words.ts";
import { countWords } from "./count-words.ts";
import { LIMITS } from "./limits.ts";
import { type Entry, type Page, TAG_CLASSES } from "./page.ts";

/** An entry read as a page that has only a title and a description. */
export function pageOfEntry({ title = "", description = "" }: Entry): Page {
  return countWords({
    title: tidy(title),
    description: tidy(description),
    siteName: "",
    opening: "",
    closing: "",
    declaredLanguage: "",
    declaredTypes: [],
    passages: [
      [title.slice(0, LIMITS.characters), TAG_CLASSES.indexOf("title"), 1],
      [description.slice(0, LIMITS.characters), TAG_CLASSES.indexOf("meta"), 1],
    ],
    truncated: Math.max(title.length, description.length) > LIMITS.characters,
  });
}
