import { ROOT, type Tree } from "../tree/tree.ts";
import { isSameName } from "./names.ts";

/** A path with the tree's own capitals, accents and punctuation as far as the tree has it, and as typed from there on. */
export function spellPath(tree: Tree, path: string): string {
  const names = path.split("/");
  let category = ROOT;
  for (const [level, name] of names.entries()) {
    const children = tree.childrenOf(category);
    const child =
      children.find((each) => tree.nameOf(each) === name) ??
      children.find((each) => isSameName(tree.nameOf(each), name));
    if (child === undefined) break;
    names[level] = tree.nameOf(child);
    category = child;
  }
  return names.join("/");
}
