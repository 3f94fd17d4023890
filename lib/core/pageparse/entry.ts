import { tidy } from "../text/words.ts";
import { countWords } from "./count-words.ts";
import { LIMITS } from "./limits.ts";
import type { Entry, Page } from "./page.ts";

/** An entry read as a page that has only a title and a description. */
export function pageOfEntry({ title = "", description = "" }: Entry): Page {
  return countWords({
    title: tidy(title.slice(0, LIMITS.characters)),
    description: tidy(description.slice(0, LIMITS.characters)),
    keywords: "",
    siteName: "",
    declaredLanguage: "",
    declaredTypes: [],
    passages: [],
    truncated: Math.max(title.length, description.length) > LIMITS.characters,
  });
}
