import { cutPath, isWithin } from "../core/tree/path.ts";

/** Which part of the directory is wanted. */
export interface Selection {
  /** Deeper categories are merged into their ancestor at this level. */
  depth?: number;
  /** Keep these branches and no others. */
  only?: string[];
  /** Leave these branches out. */
  without?: string[];
  /** Keep Adult. Naming it in `only` does that too. */
  adult?: boolean;
}

const ADULT = "Adult";

/** The category that a path's rows go to, or `undefined` if they are left out. */
export function selectedPath(path: string, selection: Selection): string | undefined {
  const { depth, only = [], without = [], adult = false } = selection;
  const isIn = (branch: string): boolean => isWithin(path, branch);
  if (path === "" || without.some(isIn) || (only.length > 0 && !only.some(isIn))) return undefined;
  if (isIn(ADULT) && !adult && !only.some((branch) => isWithin(branch, ADULT))) return undefined;
  return depth === undefined ? path : cutPath(path, depth);
}

/** The branches that a selection names but none of these paths is in. They are likely to be misspelt. */
export function unknownBranches({ only = [], without = [] }: Selection, paths: Iterable<string>): string[] {
  let unknown = [...only, ...without];
  for (const path of paths) {
    if (unknown.length === 0) break;
    unknown = unknown.filter((branch) => !isWithin(path, branch));
  }
  return unknown;
}
