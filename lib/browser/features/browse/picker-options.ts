import * as v from "valibot";
import { PathSchema } from "../../../catalogue/links/fields.ts";
import type { Index } from "../../../core/index/open-index.ts";
import { searchInAnyLanguage } from "../../../core/search/any-language.ts";
import { foldName, isSameName } from "../../../core/search/names.ts";
import { spellPath } from "../../../core/search/spell-path.ts";
import { countOf } from "../../../core/text/count.ts";
import { depthOf, isWithin, nameOf } from "../../../core/tree/path.ts";
import { pathOfTyped } from "../../../odp/site/addresses.ts";
import type { PickerOption, PickerScope } from "../../views/find-categories.ts";

/** Shortlisted and own categories come before the index's, so no more than this many may match. */
const MOST_PROMOTED = 4;

/** `own` are the categories that the user has and the index lacks. */
export async function pickerOptions(
  index: Index,
  own: string[],
  query: string,
  scope: PickerScope,
): Promise<PickerOption[]> {
  const { within = "", shortlist = [], allowsNew } = scope;
  const optionAt = (path: string, remark = ""): PickerOption => ({ path, remark });
  const typed = pathOfTyped(query);
  if (query.trim() === "") return shortlist.map((path) => optionAt(path));

  const words = foldName(typed).match(/\S+/g) ?? [];
  const known = [
    ...shortlist.map((path) => optionAt(path)),
    ...own.map((path) => optionAt(path, "your own")),
  ];
  const promoted = known
    .filter(({ path }) => isWithin(path, within) && isNamedBy(path, words))
    .slice(0, MOST_PROMOTED);
  const found = (await searchInAnyLanguage(index, query, scope)).map(
    ({ path, sites, keywords, translation }) =>
      optionAt(
        path,
        [translation ? `“${translation}”` : keywords.join(", "), countOf(sites, "site")]
          .filter(Boolean)
          .join(" · "),
      ),
  );
  const isPath = `${query}${typed}`.includes("/") && !typed.includes(":/") && v.is(PathSchema, typed);
  if (!isPath) return eachOnce([...promoted, ...found]);

  const path = spellPath(index.tree, typed);
  const nearest = index.tree.pathOf(index.tree.findNearest(path));
  const loose = [...found, ...promoted];
  const inFull = [...found, ...known].filter((option) => isSamePath(option.path, path));
  const completions = loose.filter((option) => foldName(option.path).startsWith(foldName(path)));
  const instead = allowsNew
    ? optionAt(path, "as typed; new to Clew")
    : optionAt(nearest, "the nearest that Clew knows");
  // What begins at a top category is meant as a whole path, and a loose match would be another category.
  const rest = nearest ? [instead, ...loose] : [...loose, instead];
  const options = [...inFull, ...completions, ...(inFull.length > 0 ? loose : rest)];
  return eachOnce(options.filter((option) => option.path && isWithin(option.path, within)));
}

function isSamePath(path: string, other: string): boolean {
  return depthOf(path) === depthOf(other) && isSameName(path, other);
}

function eachOnce(options: PickerOption[]): PickerOption[] {
  return options.filter(({ path }, place) => options.findIndex((each) => each.path === path) === place);
}

/** Whether every word starts a word of the path, and one of them a word of its last name. */
function isNamedBy(path: string, words: string[]): boolean {
  const startsIn = (text: string, word: string): boolean => ` ${foldName(text)}`.includes(` ${word}`);
  return words.some((word) => startsIn(nameOf(path), word)) && words.every((word) => startsIn(path, word));
}
