import { isAlphabetLevel, nameOf, parentOf, readable } from "../../core/tree/path.ts";

/** What to call a category in a sentence. A letter alone says nothing, so it is "Bands and Artists › B". */
export function shortNameOf(path: string): string {
  const name = nameOf(path);
  const parent = parentOf(path);
  return isAlphabetLevel(name) && parent ? `${shortNameOf(parent)} › ${name}` : readable(name);
}
