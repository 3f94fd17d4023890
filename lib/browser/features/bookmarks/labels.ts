import type { BookmarkTree } from "../../../catalogue/own-folders/bookmark-tree.ts";
import type { Target } from "../../../catalogue/own-folders/change-record.ts";

export function folderLabel(tree: BookmarkTree, id: string, below: readonly string[] = []): string {
  const label = [...tree.namesOf(id), ...below].map((name) => name || "(no name)").join(" › ");
  // Chrome gives the account's own folders the same names as the device's.
  const hasTwoStores = new Set(tree.roots.map(({ isInAccount }) => isInAccount)).size > 1;
  const rootId = tree.lineageOf(id).at(-1);
  const isLocal = hasTwoStores && tree.roots.some((root) => root.id === rootId && !root.isInAccount);
  return isLocal ? `${label} (this device)` : label;
}

export function targetLabel(tree: BookmarkTree, { under, names }: Target): string {
  const label = folderLabel(tree, under, names);
  return tree.find(under, names) ? label : `${label} (new)`;
}
