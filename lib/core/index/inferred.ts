import type { Arrays } from "../packed/section.ts";
import type { Tree } from "../tree/tree.ts";
import type { Directory } from "./directory.ts";

/** A bit for each category whose path was only inferred. An index without such paths has no such section. */
export const INFERRED_SECTION = "inferred";

/** `confirmed` are the categories that a source vouches for, which vouches for their ancestors too. */
export function packInferred(tree: Tree, confirmed: Iterable<number>): Arrays | undefined {
  const isConfirmed = new Uint8Array(tree.size);
  for (const category of confirmed) isConfirmed[category] = 1;
  const bits = new Uint8Array(Math.ceil(tree.size / 8));
  for (let category = tree.size - 1; category > 0; category--) {
    if (isConfirmed[category]) isConfirmed[tree.parents[category]] = 1;
    // What is inferred is a category's parent, and one at the top has none.
    else if (tree.depths[category] > 1) bits[category >>> 3] |= 1 << (category & 7);
  }
  return bits.some(Boolean) ? { bits } : undefined;
}

export async function isInferred({ tree, optional }: Directory, path: string): Promise<boolean> {
  const category = tree.find(path);
  // A listing confirms its path, which spares most clicks the reading of the section.
  if (category === undefined || tree.sites[category] > 0) return false;
  const bits = (await optional(INFERRED_SECTION))?.array("bits", "u8");
  return bits !== undefined && (bits[category >>> 3] & (1 << (category & 7))) !== 0;
}
