import { tidy } from "../text/words.ts";
import { countWords } from "./count-words.ts";
import { LIMITS } from "./limits.ts";
import { type EntryWithText, type Page, TAG_CLASSES } from "./page.ts";

/** An entry read as a page that has only a title, a description and plain text. */
export function pageOfEntry({ title = "", description = "", text = "" }: EntryWithText): Page {
  return countWords({
    title: tidy(title.slice(0, LIMITS.characters)),
    description: tidy(description.slice(0, LIMITS.characters)),
    keywords: "",
    siteName: "",
    declaredLanguage: "",
    declaredTypes: [],
    passages: text ? [[text.slice(0, LIMITS.characters), TAG_CLASSES.indexOf("text"), false]] : [],
    truncated: Math.max(title.length, description.length, text.length) > LIMITS.characters,
  });
}
