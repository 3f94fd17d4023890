import { BookmarkTree } from "../../lib/catalogue/own-folders/bookmark-tree.ts";

export class Killed extends Error {}

/** A browser's bookmarks and Clew's history of them, in memory. It refuses what a browser would, and can be killed. */
export class FakeBookmarks {
  roots;
  records = [];
  /** How many more writes go through before the kill. */
  writesLeft = Number.POSITIVE_INFINITY;
  /** The states since the last save, any of which a crash may leave on the disk. */
  #unsaved;

  constructor(roots) {
    this.roots = structuredClone(roots);
    this.#unsaved = [JSON.stringify(roots)];
  }

  get tree() {
    return new BookmarkTree(this.roots);
  }

  copy() {
    return Object.assign(new FakeBookmarks(this.roots), { records: structuredClone(this.records) });
  }

  /** Starts again, with the browser's last `lostWrites` changes gone if they were not saved. */
  restart(lostWrites = 0) {
    this.#unsaved = [this.#unsaved[Math.max(0, this.#unsaved.length - 1 - lostWrites)]];
    this.roots = JSON.parse(this.#unsaved[0]);
    this.writesLeft = Number.POSITIVE_INFINITY;
  }

  store = {
    read: async () => new BookmarkTree(structuredClone(this.roots)),
    isUnchanged: async ({ id, parentId, title, url }) => {
      const { tree } = this;
      return tree.parentOf(id) === parentId && tree.get(id).title === title && tree.get(id).url === url;
    },
    create: async ({ parentId, index, title, url }) => {
      const id = crypto.randomUUID();
      const node = { id, title, addedAt: Date.now(), ...(url ? { url } : { children: [] }) };
      this.#write(() => this.#insert(node, parentId, index));
      return id;
    },
    move: async (id, parentId, index) => {
      if (this.tree.parentOf(id) === parentId) throw new Error("A move within a folder.");
      this.#write(() => this.#insert(this.#detach(id), parentId, index));
    },
    remove: async (id) => {
      if (this.tree.childrenOf(id).length > 0) throw new Error("The folder is not empty.");
      this.#write(() => this.#detach(id));
    },
    whenSaved: async () => {
      this.#write(() => {});
      this.#unsaved = this.#unsaved.slice(-1);
    },
  };

  history = {
    read: async () => structuredClone(this.records),
    write: async (records, droppedIds = []) =>
      this.#write(() => {
        const byId = new Map([...this.records, ...structuredClone(records)].map((each) => [each.id, each]));
        this.records = [...byId.values()].filter(({ id }) => !droppedIds.includes(id));
      }),
  };

  #write(change) {
    if (this.writesLeft-- <= 0) throw new Killed();
    change();
    this.#unsaved.push(JSON.stringify(this.roots));
  }

  #insert(node, parentId, index) {
    const { children } = this.tree.get(parentId);
    if (index < 0 || index > children.length) throw new Error("The index is out of bounds.");
    children.splice(index ?? children.length, 0, node);
  }

  #detach(id) {
    const { tree } = this;
    const siblings = tree.childrenOf(tree.parentOf(id));
    return siblings.splice(siblings.indexOf(tree.get(id)), 1)[0];
  }
}
