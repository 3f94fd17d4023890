import type { Arrays, Section } from "../packed/section.ts";
import { firstNotBefore, packStrings, Strings } from "../packed/strings.ts";
import type { Tree } from "../tree/tree.ts";

/** The "examples" section: a few hosts of sites listed in a category, for those categories that have any. */
export function packExamples(hostsByCategory: ReadonlyMap<number, string[]>): Arrays {
  const rows = [...hostsByCategory].sort(([a], [b]) => a - b);
  return {
    categories: Uint32Array.from(rows, ([category]) => category),
    ...packStrings(
      "hosts",
      rows.map(([, hosts]) => hosts.join(" ")),
    ),
  };
}

export class Examples {
  readonly #categories: Uint32Array;
  readonly #hosts: Strings;
  readonly #tree: Tree;

  constructor(section: Section, tree: Tree) {
    this.#categories = section.array("categories", "u32");
    this.#hosts = new Strings(section, "hosts");
    this.#tree = tree;
  }

  /** Hosts of sites listed in the category, and then below it. */
  hostsIn(category: number, limit = 3): string[] {
    const categories = this.#categories;
    const hosts = new Set<string>();
    let row = firstNotBefore(0, categories.length, (each) => categories[each] < category);
    for (; categories[row] < this.#tree.ends[category] && hosts.size < limit; row++) {
      for (const host of this.#hosts.at(row).split(" ")) hosts.add(host);
    }
    return [...hosts].slice(0, limit);
  }
}
