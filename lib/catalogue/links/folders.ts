import { depthOf, lineageOf } from "../../core/tree/path.ts";

export interface Folding {
  /** Categories below this many levels are shown in their ancestor. */
  depth: number;
  /** A folder with fewer links, those below it included, is folded into its parent. The top level stays. */
  fewest: number;
  /** The directory's way: a link in another language goes in that language's branch, and not under its topic. */
  byLanguage?: boolean;
}

/** The directory's deepest category has fewer levels than this. */
export const FULL_DEPTH = 99;

type Count = readonly [category: string, links: number, ...unknown[]];

/**
 * A category of the catalogue, made from the counts in and below it. The top folder's path is empty.
 * Children are worked out when first asked for, so opening a large catalogue pays only for the folders in view.
 */
export class Folder {
  readonly path: string;
  /** In this folder and below. */
  readonly links: number;
  readonly #counts: readonly Count[];
  readonly #folding: Folding;
  #children?: Map<string, Folder>;

  constructor(counts: readonly Count[], folding: Folding, path = "") {
    this.path = path;
    this.links = counts.reduce((sum, [, links]) => sum + links, 0);
    this.#counts = counts;
    this.#folding = folding;
  }

  /** By name. */
  get children(): Folder[] {
    return [...this.#childrenByPath().values()].sort((a, b) => (a.path < b.path ? -1 : 1));
  }

  /** Of the top folder: the path of the folder in which a category's links are shown. */
  folderOf(category: string): string {
    const deepest = (folder: Folder, path: string): Folder => folder.#childrenByPath().get(path) ?? folder;
    return lineageOf(category).reduce<Folder>(deepest, this).path;
  }

  #childrenByPath(): Map<string, Folder> {
    this.#children ??= new Map(this.#findChildren().map((child) => [child.path, child]));
    return this.#children;
  }

  #findChildren(): Folder[] {
    if (depthOf(this.path) >= this.#folding.depth) return [];
    const groups = new Map<string, Count[]>();
    for (const count of this.#counts) {
      const [category] = count;
      const end = category.indexOf("/", this.path.length + 1);
      const path = end < 0 ? category : category.slice(0, end);
      if (path !== this.path) groups.get(path)?.push(count) ?? groups.set(path, [count]);
    }
    return [...groups]
      .map(([path, counts]) => new Folder(counts, this.#folding, path))
      .filter(({ links }) => links >= this.#folding.fewest || this.path === "");
  }
}
