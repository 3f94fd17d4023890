import { pathOfTyped } from "../../taxonomy/search.ts";
import { foldName } from "../../taxonomy/search-names.ts";
import { countOf } from "../../text/count.ts";
import { findCategories } from "./messages.ts";

export interface PickerScope {
  /** Offer only this category and those below it. */
  within?: string;
  /** Offered before anything is typed, and then first if they match. The index need not have them. */
  shortlist?: string[];
  /** Also offer a typed path that the index lacks, since the directory has moved on. */
  allowsNew?: boolean;
  limit?: number;
}

export interface PickerOption {
  path: string;
  remark: string;
}

export async function optionsFor(query: string, scope: PickerScope): Promise<PickerOption[]> {
  const { within, shortlist = [], allowsNew, limit = 20 } = scope;
  const found = (await findCategories.send({ query, within, limit })).map(({ path, sites, keywords }) => ({
    path,
    remark: [keywords.join(", "), countOf(sites, "site")].filter(Boolean).join(" · "),
  }));
  const typed = pathOfTyped(query);
  const isPath = query.includes("/");
  const words = foldName(typed).match(/\S+/g) ?? [];
  const shortlisted = shortlist
    .filter((path) => words.every((word) => ` ${foldName(path)}`.includes(` ${word}`)))
    .filter((path) => !found.some((option) => option.path === path))
    .slice(0, limit)
    .map((path) => ({ path, remark: "" }));
  const options = isPath ? [...found, ...shortlisted] : [...shortlisted, ...found];
  const isNew =
    allowsNew && typed.includes("/") && !/:\//.test(typed) && !options.some(({ path }) => path === typed);
  return isNew ? [...options, { path: typed, remark: "as typed; not in the index" }] : options;
}
