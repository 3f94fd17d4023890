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
  const paths = new Set([""]);
  for (const path of listingsByPath.keys()) {
    for (
      let end = path.length;
      end > 0 && !paths.has(path.slice(0, end));
      end = path.lastIndexOf("/", end - 1)
    ) {
      paths.add(path.slice(0, end));
    }
  }
  // With the lowest character for a slash, plain string order is depth-first order.
  const sorted = [...paths].map((path) => path.replaceAll("/", "\0")).sort();
  const ids = new Map(sorted.map((path, id) => [path.replaceAll("\0", "/"), id]));
  const names = sorted.map((path) => path.slice(path.lastIndexOf("\0") + 1));
  const tree = new Tree({
    depths: Uint8Array.from(sorted, (path) => (path ? path.split("\0").length : 0)),
    listings: Uint16Array.from(ids.keys(), (path) => Math.min(listingsByPath.get(path) ?? 0, 0xffff)),
    nameOf: (category) => names[category],
  });
  return { tree, ids };
}
