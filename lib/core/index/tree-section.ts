import type { Arrays, Section } from "../packed/section.ts";
import { packStrings, Strings, withBlocks } from "../packed/strings.ts";
import { Tree } from "../tree/tree.ts";

/** The "tree" section: a depth, a count of listings and a name for each category. A name is stored once. */
export function packTree(tree: Tree): Arrays {
  const names = Array.from({ length: tree.size }, (_, category) => tree.nameOf(category));
  const distinct = [...new Set(names)].sort();
  const places = new Map(distinct.map((name, place) => [name, place]));
  return {
    depths: tree.depths,
    listings: tree.listings,
    nameIds: Uint32Array.from(names, (name) => places.get(name) ?? 0),
    ...withBlocks("names", packStrings("names", distinct)),
  };
}

/** The distinct category names, sorted, and which of them each category has. */
export interface Names {
  distinct: Strings;
  ids: Uint32Array;
}

export function readTree(section: Section): { tree: Tree; names: Names } {
  const names = { distinct: new Strings(section, "names"), ids: section.array("nameIds", "u32") };
  const tree = new Tree({
    depths: section.array("depths", "u8"),
    listings: section.array("listings", "u16"),
    nameOf: (category) => names.distinct.at(names.ids[category]),
  });
  return { tree, names };
}
