import { addWeight } from "../text/sums.ts";
import { ROOT, type Tree } from "./tree.ts";

/** Term ids and their weights. */
export type KeywordSet = Map<number, number>;

export interface SupportInput {
  tree: Tree;
  /** The support threshold τ. */
  threshold: number;
  /** Adds the weights of a category's own pages to `table`, and returns how many pages there are. */
  addPages(category: number, table: KeywordSet): number;
  /** The terms of a category's name, which it keeps whatever their support. */
  nameTerms(category: number): KeywordSet;
}

/** The least summed weight that a keyword needs. It grows with a category's pages, or large ones would keep every word. */
export function leastWeight(threshold: number, pages: number): number {
  return threshold * Math.sqrt(Math.max(1, pages));
}

/**
 * The Support algorithm: one depth-first pass that gives every category its keyword set, children first.
 * A category's table sums its own pages, its name and its children's tables. Keywords without enough
 * support are dropped; only a leaf passes them up, as its siblings may add to them.
 * Memory holds just the tables on the current path.
 */
export function annotate(input: SupportInput, store: (category: number, keywords: KeywordSet) => void): void {
  const { tree, threshold, addPages, nameTerms } = input;

  function visit(category: number, parentTable: KeywordSet): number {
    const name = nameTerms(category);
    const table: KeywordSet = new Map(name);
    const children = tree.childrenOf(category);
    let pages = addPages(category, table);
    for (const child of children) pages += visit(child, table);

    const least = leastWeight(threshold, pages);
    const keywords: KeywordSet = new Map();
    for (const [term, weight] of table) if (weight >= least || name.has(term)) keywords.set(term, weight);
    store(category, keywords);
    for (const [term, weight] of children.length === 0 ? table : keywords)
      addWeight(parentTable, term, weight);
    return pages;
  }

  visit(ROOT, new Map());
}
