import { cutPath, parentOf } from "../taxonomy/path.ts";

export interface Folding {
  /** Categories below this many levels are shown in their ancestor. */
  depth: number;
  /** A folder with fewer links, those below it included, is folded into its parent. The top level stays. */
  fewest: number;
}

/** The directory's deepest category has fewer levels than this. */
export const FULL_DEPTH = 99;

export interface Folder {
  path: string;
  /** In this folder and below. */
  links: number;
  /** By name. */
  children: Folder[];
}

/** The catalogue's categories as folders. Links without a category count only for the top, whose path is empty. */
export class Folders {
  readonly top: Folder = { path: "", links: 0, children: [] };
  readonly #folders = new Map<string, Folder>([["", this.top]]);

  constructor(counts: Iterable<readonly [category: string, links: number, ...unknown[]]>, folding: Folding) {
    const totals = new Map<string, number>();
    for (const [category, links] of counts) {
      this.top.links += links;
      for (let path = cutPath(category, folding.depth); path !== ""; path = parentOf(path)) {
        totals.set(path, (totals.get(path) ?? 0) + links);
      }
    }
    // A parent sorts before its children, and never holds fewer links than one of them.
    const kept = [...totals].filter(([path, links]) => links >= folding.fewest || !path.includes("/"));
    for (const [path, links] of kept.sort(([a], [b]) => (a < b ? -1 : 1))) {
      const folder = { path, links, children: [] };
      this.#folders.set(path, folder);
      this.#folders.get(parentOf(path))?.children.push(folder);
    }
  }

  /** The path of the folder in which a category's links are shown. */
  folderOf(category: string): string {
    let path = category;
    while (!this.#folders.has(path)) path = parentOf(path);
    return path;
  }
}
