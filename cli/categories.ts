import { Option } from "commander";
import type { Index } from "../lib/core/index/open-index.ts";
import { searchCategories } from "../lib/core/search/search.ts";
import { pathOfTyped } from "../lib/odp/site/addresses.ts";
import { wholeNumberFrom } from "./options.ts";

const MOST_ALTERNATIVES = 3;

/** The category that an argument names. The error for an unknown one offers what may have been meant. */
export function findCategory(index: Index, typed: string): number {
  const path = pathOfTyped(typed);
  const category = index.tree.find(path);
  if (category !== undefined) return category;
  const similar = searchCategories(index, path, { limit: MOST_ALTERNATIVES }).map((each) => each.path);
  const nearest = index.tree.pathOf(index.tree.findNearest(path));
  const alternatives = similar.length > 0 ? similar : [nearest].filter(Boolean);
  const hint =
    alternatives.length > 0 ? ["Did you mean:", ...alternatives].join("\n  ") : 'Try "clew search".';
  throw new Error(`The index has no category ${JSON.stringify(path)}. ${hint}`);
}

export function limitOption(description: string): Option {
  return new Option("--limit <count>", description).argParser(wholeNumberFrom(1));
}
