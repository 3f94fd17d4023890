/** A folder has `children`, a bookmark has a `url`, and a separator has neither. */
export interface BookmarkNode {
  /** Never given to another node, even after this one is gone. */
  id: string;
  title: string;
  url?: string;
  addedAt?: number;
  children?: BookmarkNode[];
}

/** One of the browser's own folders, such as "Other bookmarks". */
export interface RootFolder extends BookmarkNode {
  isToolbar?: boolean;
  /** Chrome keeps an account's bookmarks apart from those of the device. */
  isInAccount?: boolean;
}

/** A bookmark of a web page, as it was seen. */
export interface WebBookmark {
  id: string;
  parentId: string;
  title: string;
  url: string;
}

/** Bookmarklets, Firefox's `place:` queries and local files are never sorted or deleted. */
const WEB_ADDRESS = /^https?:\/\//i;

/** The browser's bookmarks at one moment. */
export class BookmarkTree {
  readonly roots: readonly RootFolder[];
  readonly #entries = new Map<string, { node: BookmarkNode; parentId?: string }>();

  constructor(roots: readonly RootFolder[]) {
    this.roots = roots;
    const enter = (node: BookmarkNode, parentId?: string): void => {
      this.#entries.set(node.id, { node, parentId });
      for (const child of node.children ?? []) enter(child, node.id);
    };
    for (const root of roots) enter(root);
  }

  get(id: string): BookmarkNode | undefined {
    return this.#entries.get(id)?.node;
  }

  parentOf(id: string): string | undefined {
    return this.#entries.get(id)?.parentId;
  }

  childrenOf(id: string): BookmarkNode[] {
    return this.get(id)?.children ?? [];
  }

  /** The id itself, then those of its ancestors. */
  lineageOf(id: string): string[] {
    const parentId = this.parentOf(id);
    return parentId === undefined ? [id] : [id, ...this.lineageOf(parentId)];
  }

  /** From the root's name down to the folder's own. */
  namesOf(folderId: string): string[] {
    return this.lineageOf(folderId)
      .map((id) => this.get(id)?.title ?? "")
      .reverse();
  }

  /** In the order of the browser's menus: the folder and all below it, or without one, all that there are. */
  folders(id?: string): BookmarkNode[] {
    const from = (node?: BookmarkNode): BookmarkNode[] =>
      node?.children ? [node, ...node.children.flatMap(from)] : [];
    return id === undefined ? this.roots.flatMap(from) : from(this.get(id));
  }

  /** Those directly in a folder. */
  bookmarksIn(parentId: string): WebBookmark[] {
    return this.childrenOf(parentId).flatMap(({ id, title, url = "" }) =>
      WEB_ADDRESS.test(url) ? { id, parentId, title, url } : [],
    );
  }

  /** Those in and below a folder, or without one, all that there are. */
  bookmarksBelow(id?: string): WebBookmark[] {
    return this.folders(id).flatMap((folder) => this.bookmarksIn(folder.id));
  }

  /** The folder that these names lead to, whatever their case. */
  find(under: string, names: readonly string[]): string | undefined {
    if (names.length === 0) return this.get(under)?.id;
    const child = this.childrenOf(under).find(
      ({ title, children }) => children && isSameName(title, names[0]),
    );
    return child && this.find(child.id, names.slice(1));
  }

  /**
   * The account's bookmarks and the device's, each as a tree of its own. A move from one to the other would
   * upload a bookmark, or take it from the user's other devices.
   */
  stores(): BookmarkTree[] {
    return [false, true]
      .map((isWanted) => this.roots.filter(({ isInAccount = false }) => isInAccount === isWanted))
      .filter((roots) => roots.length > 0)
      .map((roots) => new BookmarkTree(roots));
  }
}

export function isSameName(a: string, b: string): boolean {
  return a.trim().toLowerCase() === b.trim().toLowerCase();
}
