import { nameOf, parentOf } from "./path.ts";

/** The id of "Top". */
export const ROOT = 0;

/** A tree in depth-first order, with siblings sorted by name. A category's id is its place in that order. */
export interface TreeData {
  depths: Uint8Array;
  /** How many sites each category lists itself. */
  listings: Uint16Array;
  nameOf(category: number): string;
}

/** The directory's categories. Those in or below `c` are the ids from `c` up to, but not including, `ends[c]`. */
export class Tree {
  readonly size: number;
  readonly depths: Uint8Array;
  readonly listings: Uint16Array;
  readonly parents: Uint32Array;
  readonly ends: Uint32Array;
  /** How many sites are listed in or below each category. */
  readonly sites: Uint32Array;
  readonly nameOf: (category: number) => string;

  constructor({ depths, listings, nameOf }: TreeData) {
    const size = depths.length;
    const parents = parentsOf(depths);
    const ends = new Uint32Array(size);
    const sites = new Uint32Array(listings);
    addUp(parents, ends, sites);
    this.size = size;
    this.depths = depths;
    this.listings = listings;
    this.parents = parents;
    this.ends = ends;
    this.sites = sites;
    this.nameOf = nameOf;
  }

  /** Whether `category` is `branch` or lies below it. */
  holds(branch: number, category: number): boolean {
    return category >= branch && category < this.ends[branch];
  }

  childrenOf(category: number): number[] {
    const children: number[] = [];
    for (let child = category + 1; child < this.ends[category]; child = this.ends[child])
      children.push(child);
    return children;
  }

  /** From the top down, ending with the category itself and without the root. */
  lineageOf(category: number): number[] {
    const lineage: number[] = [];
    for (let each = category; each !== ROOT; each = this.parents[each]) lineage.unshift(each);
    return lineage;
  }

  pathOf(category: number): string {
    if (category === ROOT) return "";
    const parent = this.parents[category];
    return parent === ROOT ? this.nameOf(category) : `${this.pathOf(parent)}/${this.nameOf(category)}`;
  }

  find(path: string): number | undefined {
    const nearest = this.findNearest(path);
    return this.pathOf(nearest) === path ? nearest : undefined;
  }

  /** The category at `path`, or else its deepest ancestor that the tree has. */
  findNearest(path: string): number {
    let category = ROOT;
    for (const name of path.split("/")) {
      const child = this.childrenOf(category).find((each) => this.nameOf(each) === name);
      if (child === undefined) break;
      category = child;
    }
    return category;
  }
}

// The two passes are functions of their own because the engine compiles small ones sooner, and a click waits for them.
function parentsOf(depths: Uint8Array): Uint32Array {
  const parents = new Uint32Array(depths.length);
  const latestAtDepth = new Uint32Array(256);
  for (let category = 1; category < depths.length; category++) {
    parents[category] = latestAtDepth[depths[category] - 1];
    latestAtDepth[depths[category]] = category;
  }
  return parents;
}

function addUp(parents: Uint32Array, ends: Uint32Array, sites: Uint32Array): void {
  ends[ROOT] = ends.length;
  for (let category = ends.length - 1; category > ROOT; category--) {
    const parent = parents[category];
    ends[category] ||= category + 1;
    ends[parent] ||= ends[category];
    sites[parent] += sites[category];
  }
}

/** The tree of these paths and all their ancestors, and each path's id in it. */
export function treeOfPaths(listingsByPath: ReadonlyMap<string, number>): {
  tree: Tree;
  ids: Map<string, number>;
} {
  const children = new Map<string, string[]>();
  const add = (path: string): void => {
    if (path === "") return;
    const parent = parentOf(path);
    if (children.get(parent)?.push(path)) return;
    children.set(parent, [path]);
    if (!listingsByPath.has(parent)) add(parent);
  };
  for (const path of listingsByPath.keys()) add(path);

  const size = [...children.values()].reduce((sum, { length }) => sum + length, 1);
  const [depths, listings] = [new Uint8Array(size), new Uint16Array(size)];
  const ids = new Map<string, number>();
  const names: string[] = [];
  const visit = (path: string, depth: number): void => {
    const id = names.push(nameOf(path)) - 1;
    ids.set(path, id);
    depths[id] = depth;
    listings[id] = Math.min(listingsByPath.get(path) ?? 0, 0xffff);
    for (const child of children.get(path)?.sort() ?? []) visit(child, depth + 1);
  };
  visit("", 0);
  return { tree: new Tree({ depths, listings, nameOf: lookUpIn(names) }), ids };
}

/** The names as one text. A name that is cut from its path would keep the whole path in memory. */
function lookUpIn(names: string[]): TreeData["nameOf"] {
  const text = names.join("");
  const starts = new Uint32Array(names.length + 1);
  for (let id = 0; id < names.length; id++) starts[id + 1] = starts[id] + names[id].length;
  return (category) => text.slice(starts[category], starts[category + 1]);
}
