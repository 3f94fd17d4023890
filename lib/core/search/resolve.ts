import type { Index } from "../index/open-index.ts";
import { nameOf } from "../tree/path.ts";
import { ROOT } from "../tree/tree.ts";
import { isSameName } from "./names.ts";
import { searchCategories } from "./search.ts";
import { spellPath } from "./spell-path.ts";

const MOST_CANDIDATES = 3;
/** A name that is typed in full ranks high, so any namesake is among this many results. */
const SEARCHED_FOR_NAMESAKES = 50;

export interface Resolution {
  /** The category that is meant, if there is no doubt. The index has it. */
  path?: string;
  /** Otherwise, what may be meant, best first. */
  candidates: string[];
  /** A whole path was typed that the index lacks, though the directory may have it. */
  missing?: string;
}

/**
 * The category that someone means by a path in any case, a breadcrumb, an address, or a name that only one category has.
 * It never guesses, and never takes a path for its parent. Blank text means none, and has no candidates.
 */
export function resolveCategory(index: Index, typed: string): Resolution {
  const { tree } = index;
  const path = spellPath(tree, index.rules.pathOfTyped(typed));
  if (path === "") return { candidates: [] };
  if (tree.find(path) !== undefined) return { path, candidates: [] };

  const found = searchCategories(index, path, { limit: SEARCHED_FOR_NAMESAKES }).map((each) => each.path);
  const namesakes = found.filter((each) => isSameName(nameOf(each), path));
  if (namesakes.length === 1 && !path.includes("/")) return { path: namesakes[0], candidates: [] };
  const nearest = tree.findNearest(path);
  if (nearest === ROOT) return { candidates: found.slice(0, MOST_CANDIDATES) };
  const candidates = new Set([...found.slice(0, MOST_CANDIDATES - 1), tree.pathOf(nearest)]);
  return { candidates: [...candidates], missing: path };
}
