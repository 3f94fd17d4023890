import { packTree, readTree } from "../../lib/core/index/tree-section.ts";
import { packSection, Section } from "../../lib/core/packed/section.ts";
import { treeOfPaths } from "../../lib/core/tree/tree.ts";

export const US = "Regional/North_America/United_States";
export const CANADA = "Regional/North_America/Canada";
export const UK = "Regional/Europe/United_Kingdom";
export const IRELAND = "Regional/Europe/Ireland";
export const CAMBRIDGE_UK = `${UK}/England/Cambridgeshire/Cambridge`;
export const BOSTON = `${US}/Massachusetts/Localities/B/Boston`;

/** An index with another tree. Places and their topics are found by the tree and the model alone. */
export function indexWith(index, paths) {
  const { tree } = treeOfPaths(new Map(paths.map((path) => [path, 1])));
  return { ...index, ...readTree(new Section("tree", packSection(packTree(tree)))) };
}
