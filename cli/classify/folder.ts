import { FULL_DEPTH } from "../../lib/catalogue/links/folders.ts";
import type { Chances } from "../../lib/catalogue/links/link.ts";
import { placeLink } from "../../lib/catalogue/links/placement.ts";
import { cutPath } from "../../lib/core/tree/path.ts";

/** The folder that an export would file one link in, or "" for none. */
export function folderOfChances(chances: Chances, depth = FULL_DEPTH): string {
  const bookmark = { url: "", title: "", folders: [], tags: [], chances };
  return cutPath(placeLink({ url: "", title: "", contexts: [], bookmarks: [bookmark] }).category, depth);
}
