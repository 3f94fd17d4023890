import { tidy } from "../text/words.ts";
import { countWords } from "./count-words.ts";
import { LIMITS } from "./limits.ts";
import { type EntryWithText, type Page, TAG_CLASSES } from "./page.ts";
import { nameOfFile, ownTitle } from "./titles.ts";

/** An entry read as a page that has only a title, a description and plain text. An untitled file goes by its name. */
export function pageOfEntry({ url, title = "", description = "", text = "" }: EntryWithText): Page {
  return countWords({
    title: ownTitle(tidy(title.slice(0, LIMITS.characters))) || nameOfFile(url),
    description: tidy(description.slice(0, LIMITS.characters)),
    keywords: "",
    siteName: "",
    declaredLanguage: "",
    declaredTypes: [],
    addresses: [],
    asksForPassword: false,
    passages: text ? [[text.slice(0, LIMITS.characters), TAG_CLASSES.indexOf("text"), false]] : [],
    truncated: Math.max(title.length, description.length, text.length) > LIMITS.characters,
  });
}
