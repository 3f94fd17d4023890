import * as v from "valibot";
import { PathSchema } from "../../../catalogue/links/fields.ts";
import type { Index } from "../../../core/index/open-index.ts";
import { foldName } from "../../../core/search/names.ts";
import { searchCategories } from "../../../core/search/search.ts";
import { countOf } from "../../../core/text/count.ts";
import { isWithin, nameOf } from "../../../core/tree/path.ts";
import { pathOfTyped } from "../../../odp/site/addresses.ts";
import type { PickerOption, PickerScope } from "../../views/find-categories.ts";

/** Shortlisted and own categories come before the index's, so no more than this many may match. */
const MOST_PROMOTED = 4;

/** `own` are the categories that the user has and the index lacks. */
export function pickerOptions(
  index: Index,
  own: string[],
  query: string,
  scope: PickerScope,
): PickerOption[] {
  const { within = "", shortlist = [], allowsNew } = scope;
  const optionAt = (path: string, remark = ""): PickerOption => ({ path, remark });
  const typed = pathOfTyped(query);
  if (query.trim() === "") return shortlist.map((path) => optionAt(path));

  const words = foldName(typed).match(/\S+/g) ?? [];
  const promoted = [
    ...shortlist.map((path) => optionAt(path)),
    ...own.map((path) => optionAt(path, "your own")),
  ]
    .filter(({ path }) => isWithin(path, within) && isNamedBy(path, words))
    .slice(0, MOST_PROMOTED);
  const found = searchCategories(index, query, scope).map(({ path, sites, keywords }) =>
    optionAt(path, [keywords.join(", "), countOf(sites, "site")].filter(Boolean).join(" · ")),
  );
  const isPath = query.includes("/") && !typed.includes(":/") && v.is(PathSchema, typed);
  const options = isPath ? [...found, ...promoted] : [...promoted, ...found];
  if (allowsNew && isPath && isWithin(typed, within))
    options.push(optionAt(typed, "as typed; not in the index"));
  return options.filter(({ path }, place) => options.findIndex((each) => each.path === path) === place);
}

/** Whether every word starts a word of the path, and one of them a word of its last name. */
function isNamedBy(path: string, words: string[]): boolean {
  const startsIn = (text: string, word: string): boolean => ` ${foldName(text)}`.includes(` ${word}`);
  return words.some((word) => startsIn(nameOf(path), word)) && words.every((word) => startsIn(path, word));
}
