import type { BookmarkTree, WebBookmark } from "./bookmark-tree.ts";

/** A folder that exists, and the names of any below it that are to be made if they are missing. */
export interface Target {
  under: string;
  names: string[];
}

export type Change =
  | { kind: "move"; bookmark: WebBookmark; target: Target }
  /** `twin` is the copy that stays. Without it there would be none. */
  | { kind: "delete"; bookmark: WebBookmark; twin?: WebBookmark };

/** All that it takes to undo one accepted preview. Only what was deleted is named by more than its id. */
export interface ChangeRecord {
  /** Counts up from the oldest record. */
  id: number;
  madeAt: number;
  /** A record that is found "applying" or "undoing" while nothing runs was cut short. */
  state: "applying" | "applied" | "undoing";
  /** Each after its parent. `id` is missing until all of them are made. */
  newFolders: (Target & { id?: string })[];
  moves: { id: string; from: string; to: string }[];
  /** `lineage` is the folder that held it, then that folder's ancestors. */
  deletions: { id: string; url: string; title: string; lineage: string[] }[];
  /** The children that each folder had, if it was to lose any. */
  orders: Record<string, string[]>;
}

/** The browser's bookmarks. The process may die before or after any call. */
export interface BookmarkStore {
  read(): Promise<BookmarkTree>;
  isUnchanged(bookmark: WebBookmark): Promise<boolean>;
  /** Gives the new id. Without a `url` it makes a folder, and without an `index` it adds at the end. */
  create(node: { parentId: string; index?: number; title: string; url?: string }): Promise<string>;
  /** Only ever to another folder: browsers differ on what an index means within one. */
  move(id: string, parentId: string, index?: number): Promise<void>;
  /** Refuses a folder that holds anything. */
  remove(id: string): Promise<void>;
  /** Resolves once a crash can no longer take back the calls so far. */
  whenSaved(): Promise<void>;
}

export interface ChangeHistory {
  /** Oldest first. */
  read(): Promise<ChangeRecord[]>;
  /** Stores some records and drops others, whole or not at all. */
  write(records: ChangeRecord[], droppedIds?: number[]): Promise<void>;
}

export type OnProgress = (done: number, total: number) => void;

export interface Outcome {
  done: number;
  /** Bookmarks that someone else has changed meanwhile. */
  leftAlone: number;
}

/** Deepest first, so that a folder that held only new folders goes too. One that the user has filled stays. */
export async function removeEmptyFolders(store: BookmarkStore, { newFolders }: ChangeRecord): Promise<void> {
  const tree = await store.read();
  const removed = new Set<string>();
  for (const { under, names, id = tree.find(under, names) } of newFolders.toReversed()) {
    if (!id || !tree.get(id) || tree.childrenOf(id).some((child) => !removed.has(child.id))) continue;
    await store.remove(id);
    removed.add(id);
  }
}
