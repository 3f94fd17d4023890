import type { Index } from "../../core/index/open-index.ts";
import { mapInBatches } from "../../core/text/map-in-batches.ts";
import { sumOf } from "../../core/text/sums.ts";
import { type BookmarkTree, isSameName, type WebBookmark } from "./bookmark-tree.ts";
import type { OnProgress, Target } from "./change-record.ts";
import { LEAST_TO_FILE, learnFolders, type OwnFolder } from "./folder-ranker.ts";
import { topicOf } from "./link-topic.ts";
import { type LinkText, withLanguages } from "./link-words.ts";
import { STOCK_FOLDER } from "./stock-folders.ts";
import { foldersByTopic } from "./topic-folders.ts";

/** If its three likeliest folders together have less confidence, a link suits none. */
const LEAST_TO_SUIT = 0.35;

export interface Proposal {
  bookmark: WebBookmark;
  /** Best first. */
  targets: Target[];
  /** Whether Clew would move it to the first. If not, it stays unless the user says otherwise. */
  isAdvised: boolean;
}

export interface ProposeOptions {
  /** What pages say, by address, where the user has had them read. */
  texts?: Record<string, string>;
  onProgress?: OnProgress;
  /** Awaited between batches of bookmarks. */
  pause?: () => Promise<void>;
}

/** The folders that the user made, whether or not they hold anything yet. */
export function ownFoldersIn(tree: BookmarkTree): (OwnFolder & { id: string; links: WebBookmark[] })[] {
  return tree.folders().flatMap(({ id, children = [] }) => {
    const [, ...all] = tree.namesOf(id);
    const names = all.filter((name) => !STOCK_FOLDER.test(name));
    const links = tree.bookmarksIn(id);
    // A folder of folders, or of bookmarklets, is not where its user puts pages.
    return names.length > 0 && (links.length > 0 || children.length === 0) ? { id, names, links } : [];
  });
}

/**
 * Files the bookmarks that lie directly in these folders into the user's other folders. For those that suit none,
 * it proposes new folders where several share a topic.
 */
export async function proposeFiling(
  index: Index,
  tree: BookmarkTree,
  sourceIds: readonly string[],
  options: ProposeOptions = {},
): Promise<Proposal[]> {
  const { onProgress, pause } = options;
  const proposals: Proposal[] = [];
  for (const store of tree.stores()) {
    const loose = sourceIds.flatMap((id) => store.bookmarksIn(id));
    if (loose.length === 0) continue;
    const folders = ownFoldersIn(store).filter(({ id }) => !sourceIds.includes(id));
    const rank = await learnFolders(index, folders, pause);
    const links = await textsOf(index, loose, options);
    const judge = (bookmark: WebBookmark, place: number): Proposal & { topic: string } => {
      onProgress?.(place, loose.length);
      const link = links[place];
      const ranked = rank(link);
      const isAdvised = ranked[0]?.confidence >= LEAST_TO_FILE;
      const suits = sumOf(ranked.map(({ confidence }) => confidence)) >= LEAST_TO_SUIT;
      const targets = ranked.map(({ folder }) => ({ under: folder.id, names: [] }));
      return { bookmark, targets, isAdvised, topic: suits ? "" : belowTopLevel(topicOf(index, link)) };
    };
    const judged = await mapInBatches(loose, judge, pause);
    const newFolders = foldersByTopic(judged.filter(({ topic }) => topic));
    const home = (store.roots.find(({ isToolbar }) => !isToolbar) ?? store.roots[0]).id;
    for (const each of judged) {
      const { bookmark, targets, isAdvised } = each;
      const names = newFolders.get(each);
      const namesake =
        names && folders.find((folder) => isSameName(folder.names.at(-1) ?? "", names.at(-1) ?? ""));
      // New folders would push the toolbar's own items out of sight.
      const under = isOnToolbar(store, bookmark) ? home : bookmark.parentId;
      const byTopic = names ? [namesake ? { under: namesake.id, names: [] } : { under, names }] : [];
      proposals.push({
        bookmark,
        targets: [...byTopic, ...targets.filter((target) => target.under !== namesake?.id)],
        isAdvised: (isAdvised || names !== undefined) && !isInSight(store, bookmark),
      });
    }
  }
  return proposals;
}

/** Sorts a folder's bookmarks into subfolders by the directory's topics. A subfolder of the same name is used. */
export async function proposeArranging(
  index: Index,
  tree: BookmarkTree,
  { folderId, includesSubfolders }: { folderId: string; includesSubfolders: boolean },
  options: ProposeOptions = {},
): Promise<Proposal[]> {
  const { onProgress, pause } = options;
  const bookmarks = includesSubfolders ? tree.bookmarksBelow(folderId) : tree.bookmarksIn(folderId);
  const links = await textsOf(index, bookmarks, options);
  const withTopic = (bookmark: WebBookmark, place: number): { bookmark: WebBookmark; topic: string } => {
    onProgress?.(place, bookmarks.length);
    return { bookmark, topic: topicOf(index, links[place]) };
  };
  const items = await mapInBatches(bookmarks, withTopic, pause);
  const folders = foldersByTopic(items);
  return items.flatMap((item) => {
    const { bookmark } = item;
    const names = folders.get(item);
    if (!names) return { bookmark, targets: [], isAdvised: false };
    if (tree.find(folderId, names) === bookmark.parentId) return [];
    return { bookmark, targets: [{ under: folderId, names }], isAdvised: !isInSight(tree, bookmark) };
  });
}

/** Beside the user's own folders, a new one as broad as "Business" or "Home" would only hide things. */
function belowTopLevel(topic: string): string {
  return topic.split("/").slice(1).join("/");
}

function textsOf(
  index: Index,
  bookmarks: WebBookmark[],
  { texts, pause }: ProposeOptions,
): Promise<LinkText[]> {
  const links = bookmarks.map(({ url, title }) => ({ url, title, description: texts?.[url] }));
  return withLanguages(index, links, pause);
}

/** About this many items fit on a toolbar. The user keeps those there to have them at hand. */
const TOOLBAR_ITEMS = 12;

function isOnToolbar(tree: BookmarkTree, { parentId }: WebBookmark): boolean {
  return tree.roots.some(({ id, isToolbar }) => isToolbar && id === parentId);
}

function isInSight(tree: BookmarkTree, bookmark: WebBookmark): boolean {
  const first = tree.childrenOf(bookmark.parentId).slice(0, TOOLBAR_ITEMS);
  return isOnToolbar(tree, bookmark) && first.some(({ id }) => id === bookmark.id);
}
