import { termsOf } from "../text/terms.ts";
import { readable } from "../tree/path.ts";

/** A title of more terms than this is never matched. */
const MOST_TERMS = 4;

/** What titles and phrases are compared by: their sorted terms, so that "Steve Jobs" meets "Jobs,_Steve". */
export function keyOf(phrase: string): string {
  return termsOf(phrase).sort().join(" ");
}

/** The phrases that a category's name stands for: "Cats,_Dogs_and_Mice" matches any of the three. */
export function alternativesOf(name: string): string[] {
  const title = readable(name);
  return title.includes(" and ") ? title.split(/,? and |, /) : [title];
}

/** The keys of a phrase and of each run of words in it: "marine biology" also mentions biology. */
export function keysIn(phrase: string): string[] {
  const terms = termsOf(phrase);
  const keys = [...terms];
  for (let length = 2; length <= MOST_TERMS; length++) {
    for (let start = 0; start + length <= terms.length; start++) {
      keys.push(
        terms
          .slice(start, start + length)
          .sort()
          .join(" "),
      );
    }
  }
  return keys;
}
