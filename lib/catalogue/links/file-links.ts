import { Folder, type Folding } from "./folders.ts";
import type { Link } from "./link.ts";
import { countsOf, type Placement, placeLink } from "./placement.ts";

export interface Filed extends Placement {
  link: Link;
  /** The category, cut and folded. */
  folder: string;
}

/**
 * Links in order of their folders, and within a folder by how many sites link to them.
 * A gathered link comes once in each of its folders. A bookmark is the user's, and is never doubled.
 */
export function fileLinks(links: readonly Link[], folding: Folding): Filed[] {
  const placed = links.map((link) => ({ link, ...placeLink(link, folding.byLanguage) }));
  const top = new Folder(placed.flatMap(countsOf), folding);
  return placed
    .flatMap((each) => {
      const paths = [each.category, ...((each.link.bookmarks.length === 0 && each.alsoIn) || [])];
      const byFolder = new Map(paths.toReversed().map((category) => [top.folderOf(category), category]));
      return [...byFolder].map(([folder, category]) => ({ ...each, category, folder }));
    })
    .sort((a, b) => (a.folder === b.folder ? b.sites - a.sites : a.folder < b.folder ? -1 : 1));
}
