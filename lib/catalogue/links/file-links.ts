import { Folder, type Folding } from "./folders.ts";
import type { Link } from "./link.ts";
import { type Placement, placeLink } from "./placement.ts";

export interface Filed extends Placement {
  link: Link;
  /** The category, cut and folded. */
  folder: string;
}

/** Links in order of their folders, and within a folder by how many sites link to them. */
export function fileLinks(links: readonly Link[], folding: Folding): Filed[] {
  const placed = links.map((link) => ({ link, ...placeLink(link) }));
  const top = new Folder(
    placed.map(({ category }) => [category, 1]),
    folding,
  );
  return placed
    .map((each) => ({ ...each, folder: top.folderOf(each.category) }))
    .sort((a, b) => (a.folder === b.folder ? b.sites - a.sites : a.folder < b.folder ? -1 : 1));
}
