import browser, { type Bookmarks } from "webextension-polyfill";
import { type BookmarkNode, BookmarkTree } from "../../../catalogue/own-folders/bookmark-tree.ts";
import type { BookmarkStore } from "../../../catalogue/own-folders/change-record.ts";

/** The last two are Chrome's, since version 134. */
type Node = Bookmarks.BookmarkTreeNode & { folderType?: string; syncing?: boolean };

const TOOLBAR_IDS = ["1", "toolbar_____"];
/** Chromium writes its bookmarks 2.5 seconds after a change. Firefox writes before it answers. */
const SAVING_MS = import.meta.env.FIREFOX ? 0 : 3500;

/** Chromium numbers its nodes, and after a restart gives the highest numbers of deleted ones out again. */
function idOf({ id, dateAdded }: Node): string {
  return import.meta.env.FIREFOX ? id : `${id}@${dateAdded}`;
}

function browserIdOf(id: string): string {
  return id.split("@")[0];
}

function nodeOf(node: Node): BookmarkNode {
  const { title, url, type, dateAdded: addedAt, children } = node;
  // Firefox gives a separator the address "data:".
  if (type === "separator") return { id: idOf(node), title };
  return { id: idOf(node), title, url, addedAt, children: children?.map(nodeOf) };
}

/** It needs the `bookmarks` permission, and leaves out what an administrator manages. */
export const browserStore: BookmarkStore = {
  async read() {
    const [{ children = [] }] = await browser.bookmarks.getTree();
    const roots = children.filter(({ unmodifiable }) => !unmodifiable);
    return new BookmarkTree(
      roots.map((root: Node) => ({
        ...nodeOf(root),
        id: root.id,
        isToolbar: root.folderType === "bookmarks-bar" || TOOLBAR_IDS.includes(root.id),
        isInAccount: root.syncing,
      })),
    );
  },
  async isUnchanged({ id, parentId, title, url }) {
    const [node] = await browser.bookmarks.get(browserIdOf(id)).catch(() => []);
    if (!node || idOf(node) !== id) return false;
    return node.parentId === browserIdOf(parentId) && node.title === title && node.url === url;
  },
  create: async (node) =>
    idOf(await browser.bookmarks.create({ ...node, parentId: browserIdOf(node.parentId) })),
  async move(id, parentId, index) {
    await browser.bookmarks.move(browserIdOf(id), { parentId: browserIdOf(parentId), index });
  },
  remove: (id) => browser.bookmarks.remove(browserIdOf(id)),
  whenSaved: () => new Promise((resolve) => setTimeout(resolve, SAVING_MS)),
};
