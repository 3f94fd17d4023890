import type { BookmarkTree } from "./bookmark-tree.ts";
import {
  type BookmarkStore,
  type ChangeHistory,
  type ChangeRecord,
  type OnProgress,
  type Outcome,
  removeEmptyFolders,
} from "./change-record.ts";

type Deletion = ChangeRecord["deletions"][number];

/**
 * Undoes the newest record. It goes by what the bookmarks are now, not by how far an earlier run came: a crash can
 * take back the browser's last changes while the history keeps its own. So it may be run again after any kill.
 */
export async function undoChanges(
  store: BookmarkStore,
  history: ChangeHistory,
  onProgress?: OnProgress,
): Promise<Outcome> {
  const record = (await history.read()).at(-1);
  if (!record) return { done: 0, leftAlone: 0 };
  await history.write([{ ...record, state: "undoing" }]);
  const tree = await store.read();
  const newIds = findRestored(tree, record);
  const layout = new Layout(tree);
  const moves = new Map(record.moves.map((move) => [move.id, move]));
  const deletions = new Map(record.deletions.map((deletion) => [deletion.id, deletion]));
  const outcome = { done: 0, leftAlone: 0 };

  for (const [folderId, order] of Object.entries(record.orders)) {
    // Each goes behind the nearest of its earlier neighbours that is there, so the folder regains its order.
    let previous: string | undefined;
    for (const id of order) {
      const [move, deletion] = [moves.get(id), deletions.get(id)];
      if (move && tree.parentOf(id) === move.to && tree.get(folderId)) {
        await store.move(id, folderId, layout.indexBehind(folderId, previous));
        layout.place(id, folderId, previous);
      } else if (deletion && !tree.get(id) && !newIds.has(id)) {
        const { title, url } = deletion;
        const parentId = homeOf(tree, deletion);
        const newId = await store.create({
          parentId,
          index: layout.indexBehind(parentId, previous),
          title,
          url,
        });
        layout.place(newId, parentId, previous);
        newIds.set(id, newId);
      }
      const currentId = newIds.get(id) ?? id;
      const isBack = layout.parentOf(currentId) === folderId;
      if (isBack || newIds.has(id)) previous = currentId;
      if (move || deletion) outcome[isBack || deletion ? "done" : "leftAlone"]++;
      onProgress?.(outcome.done + outcome.leftAlone, moves.size + deletions.size);
    }
  }
  await removeEmptyFolders(store, record);

  // Until then the record is the only trace of what was deleted.
  await store.whenSaved();
  const earlier = (await history.read()).filter(({ id }) => id < record.id);
  await history.write(newIds.size > 0 ? earlier.map((each) => renamed(each, newIds)) : [], [record.id]);
  return outcome;
}

/** Its folder, or if the user has deleted that, the nearest one left. */
function homeOf(tree: BookmarkTree, { lineage }: Deletion): string {
  return lineage.find((id) => tree.get(id)) ?? tree.roots[0].id;
}

/** The new ids of deleted bookmarks that a run has made again before it was cut short, by their old ids. */
function findRestored(tree: BookmarkTree, { deletions, orders, madeAt }: ChangeRecord): Map<string, string> {
  const missing = new Map(deletions.filter(({ id }) => !tree.get(id)).map((each) => [each.id, each]));
  const known = new Set(Object.values(orders).flat());
  const newcomers = tree
    .bookmarksBelow()
    .filter(({ id }) => !known.has(id) && (tree.get(id)?.addedAt ?? 0) >= madeAt);
  const newIds = new Map<string, string>();
  // In the order in which they are made, which tells equal copies apart.
  for (const id of known) {
    const deletion = missing.get(id);
    if (!deletion) continue;
    const place = newcomers.findIndex(
      ({ url, title, parentId }) =>
        url === deletion.url && title === deletion.title && parentId === homeOf(tree, deletion),
    );
    if (place >= 0) newIds.set(id, newcomers.splice(place, 1)[0].id);
  }
  return newIds;
}

/** An earlier record knows a restored bookmark by the id that it had before it was deleted. */
function renamed(record: ChangeRecord, newIds: Map<string, string>): ChangeRecord {
  const current = (id: string): string => newIds.get(id) ?? id;
  return {
    ...record,
    moves: record.moves.map((move) => ({ ...move, id: current(move.id) })),
    deletions: record.deletions.map((deletion) => ({ ...deletion, id: current(deletion.id) })),
    orders: Object.fromEntries(Object.entries(record.orders).map(([id, order]) => [id, order.map(current)])),
  };
}

/** Follows the order of each folder's children, since asking the browser after every move takes quadratic time. */
class Layout {
  readonly #tree: BookmarkTree;
  readonly #children = new Map<string, string[]>();
  readonly #parents = new Map<string, string>();

  constructor(tree: BookmarkTree) {
    this.#tree = tree;
  }

  parentOf(id: string): string | undefined {
    return this.#parents.get(id) ?? this.#tree.parentOf(id);
  }

  indexBehind(folderId: string, previous?: string): number {
    return previous === undefined ? 0 : this.#childrenOf(folderId).indexOf(previous) + 1;
  }

  place(id: string, folderId: string, previous?: string): void {
    const from = this.parentOf(id);
    if (from !== undefined) this.#childrenOf(from).splice(this.#childrenOf(from).indexOf(id), 1);
    this.#childrenOf(folderId).splice(this.indexBehind(folderId, previous), 0, id);
    this.#parents.set(id, folderId);
  }

  #childrenOf(folderId: string): string[] {
    const children = this.#children.get(folderId) ?? this.#tree.childrenOf(folderId).map(({ id }) => id);
    this.#children.set(folderId, children);
    return children;
  }
}
