import { tidy } from "../text/words.ts";
import { LIMITS } from "./limits.ts";
import { type Entry, type Page, TAG_CLASSES } from "./page.ts";
import { WordCounter } from "./word-counter.ts";

/** An entry read as a page that has only a title and a description. */
export function pageOfEntry({ title = "", description = "" }: Entry): Page {
  const counter = new WordCounter();
  counter.add(title.slice(0, LIMITS.characters), TAG_CLASSES.indexOf("title"));
  counter.add(description.slice(0, LIMITS.characters), TAG_CLASSES.indexOf("meta"));
  return {
    title: tidy(title),
    description: tidy(description),
    siteName: "",
    opening: "",
    closing: "",
    declaredLanguage: "",
    declaredTypes: [],
    words: counter.toList(),
    truncated: Math.max(title.length, description.length) > LIMITS.characters,
  };
}
