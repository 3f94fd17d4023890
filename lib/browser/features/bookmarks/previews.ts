import type { BookmarkTree, WebBookmark } from "../../../catalogue/own-folders/bookmark-tree.ts";
import { findDuplicates } from "../../../catalogue/own-folders/duplicates.ts";
import { countOf } from "../../../core/text/count.ts";
import { contentWordsOf } from "../../../core/text/terms.ts";
import { targetLabel } from "./labels.ts";
import { askProposals, type Sorting } from "./messages.ts";
import { type PageReading, readableUrls } from "./read-pages.ts";
import { deletionRow, type Group, groupsOfProposals } from "./rows.ts";

/** A title with fewer words than this, such as "Home" or a bare name, says little of a topic. */
const FEWEST_TITLE_WORDS = 3;

export interface Preview {
  action: "Move" | "Delete";
  /** What was found, in a sentence or two. */
  summary: string;
  groups: Group[];
  /** The pages whose reading might place more bookmarks, and what to run again after it. */
  unread?: { urls: string[]; sorting: Sorting };
}

export type Readings = ReadonlyMap<string, PageReading>;

export async function previewSorting(
  tree: BookmarkTree,
  sorting: Sorting,
  readings: Readings,
): Promise<Preview> {
  const texts = Object.fromEntries([...readings].flatMap(([url, { gist }]) => (gist ? [[url, gist]] : [])));
  const proposals = await askProposals.send({ ...sorting, texts });
  const placed = proposals.filter(({ isAdvised }) => isAdvised).length;
  const doubtful = proposals.filter(({ bookmark, isAdvised }) => !isAdvised || hasPoorTitle(bookmark));
  const urls = readableUrls(doubtful.map(({ bookmark }) => bookmark)).filter((url) => !readings.has(url));
  return {
    action: "Move",
    summary:
      proposals.length === 0
        ? "There is nothing to move here."
        : `Clew has a folder for ${placed.toLocaleString("en")} of ${countOf(proposals.length, "bookmark")}.`,
    groups: groupsOfProposals(proposals, (target) => targetLabel(tree, target)),
    unread: urls.length > 0 ? { urls, sorting } : undefined,
  };
}

function hasPoorTitle({ title, url }: WebBookmark): boolean {
  return url.includes(title) || contentWordsOf(title).length < FEWEST_TITLE_WORDS;
}

export function previewDuplicates(tree: BookmarkTree): Preview {
  const rows = findDuplicates(tree).map(({ bookmark, twin }) => deletionRow(bookmark, { twin }));
  if (rows.length === 0) return { action: "Delete", summary: "No page is bookmarked twice.", groups: [] };
  return {
    action: "Delete",
    summary: `Clew found ${countOf(rows.length, "extra copy", "extra copies")}. Tick what you want to delete.`,
    groups: [{ heading: "Extra copies", rows }],
  };
}

export function previewDead(bookmarks: WebBookmark[], readings: Readings): Preview {
  const rowsIn = (state: PageReading["state"]): Group["rows"] =>
    bookmarks.flatMap((bookmark) => {
      const reading = readings.get(bookmark.url);
      return reading?.state === state ? deletionRow(bookmark, { reason: reading.message }) : [];
    });
  const groups = [
    { heading: "Dead", rows: rowsIn("dead") },
    { heading: "Parked", rows: rowsIn("parked") },
  ].filter(({ rows }) => rows.length > 0);
  const gone = groups.flatMap(({ rows }) => rows).length;
  const unchecked = bookmarks.filter(
    ({ url }) => (readings.get(url)?.state ?? "unchecked") === "unchecked",
  ).length;
  const sentences = [
    `Of ${countOf(bookmarks.length, "bookmark")}, ${gone === 0 ? "none seems" : countOf(gone, "seems", "seem")} to be gone.`,
    unchecked > 0 && `${unchecked.toLocaleString("en")} could not be checked.`,
    gone > 0 && "Clew reads pages signed out, so one that only you can see may look dead.",
  ];
  return { action: "Delete", summary: sentences.filter(Boolean).join(" "), groups };
}
