import { tidy } from "../text/words.ts";
import { type Entry, type Page, TAG_CLASSES } from "./page.ts";
import { MOST_CHARACTERS } from "./read-page.ts";
import { WordCounter } from "./word-counter.ts";

/** An entry read as a page that has only a title and a description. */
export function pageOfEntry({ title = "", description = "" }: Entry): Page {
  const counter = new WordCounter();
  counter.add(title.slice(0, MOST_CHARACTERS), TAG_CLASSES.indexOf("title"));
  counter.add(description.slice(0, MOST_CHARACTERS), TAG_CLASSES.indexOf("meta"));
  return {
    title: tidy(title),
    description: tidy(description),
    siteName: "",
    opening: "",
    declaredLanguage: "",
    declaredTypes: [],
    words: counter.toList(),
    truncated: Math.max(title.length, description.length) > MOST_CHARACTERS,
  };
}
