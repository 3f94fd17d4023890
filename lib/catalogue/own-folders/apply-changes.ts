import type { BookmarkTree } from "./bookmark-tree.ts";
import {
  type BookmarkStore,
  type Change,
  type ChangeHistory,
  type ChangeRecord,
  type OnProgress,
  type Outcome,
  removeEmptyFolders,
  type Target,
} from "./change-record.ts";

/** How many accepted previews can be undone, one after the other. */
const MOST_RECORDS = 20;

/** Makes the changes that still apply. Each is in the history before it is made, so it can be undone after a kill. */
export async function applyChanges(
  store: BookmarkStore,
  history: ChangeHistory,
  accepted: readonly Change[],
  onProgress?: OnProgress,
): Promise<Outcome> {
  const [tree, earlier] = [await store.read(), await history.read()];
  const changes = accepted
    .filter((change) => isPossible(tree, change))
    .map((change) =>
      change.kind === "move" ? { ...change, target: shortest(tree, change.target) } : change,
    );
  const record: ChangeRecord = {
    id: (earlier.at(-1)?.id ?? 0) + 1,
    madeAt: Date.now(),
    state: "applying",
    newFolders: missingFolders(changes),
    moves: [],
    deletions: [],
    orders: ordersOf(tree, changes),
  };
  await history.write([record]);

  const made = new Map<string, string>();
  const idOf = (target: Target): string => made.get(keyOf(target)) ?? target.under;
  for (const folder of record.newFolders) {
    const parentId = idOf({ under: folder.under, names: folder.names.slice(0, -1) });
    folder.id = await store.create({ parentId, title: folder.names[folder.names.length - 1] });
    made.set(keyOf(folder), folder.id);
  }
  const stepsOf = (some: Change[]): Pick<ChangeRecord, "moves" | "deletions"> => ({
    moves: some.flatMap(({ bookmark: { id, parentId }, ...change }) =>
      change.kind === "move" ? { id, from: parentId, to: idOf(change.target) } : [],
    ),
    deletions: some.flatMap(({ kind, bookmark: { id, url, title, parentId } }) =>
      kind === "delete" ? { id, url, title, lineage: tree.lineageOf(parentId) } : [],
    ),
  });
  await history.write([{ ...record, ...stepsOf(changes) }]);

  const done: Change[] = [];
  for (const [place, change] of changes.entries()) {
    onProgress?.(place, changes.length);
    if (change.kind === "delete" && change.twin && !(await store.isUnchanged(change.twin))) continue;
    if (!(await store.isUnchanged(change.bookmark))) continue;
    if (change.kind === "move") await store.move(change.bookmark.id, idOf(change.target));
    else await store.remove(change.bookmark.id);
    done.push(change);
  }
  await removeEmptyFolders(store, record);

  const tooOld = earlier.slice(0, 1 - MOST_RECORDS).map(({ id }) => id);
  if (done.length === 0) await history.write([], [record.id]);
  else await history.write([{ ...record, ...stepsOf(done), state: "applied" }], tooOld);
  return { done: done.length, leftAlone: accepted.length - done.length };
}

function isPossible(tree: BookmarkTree, change: Change): boolean {
  const { id, parentId } = change.bookmark;
  if (tree.parentOf(id) !== parentId) return false;
  if (change.kind === "delete") return true;
  const { under, names } = change.target;
  return tree.get(under) !== undefined && tree.find(under, names) !== parentId;
}

/** The same folder from its nearest ancestor that exists, so that no two targets name one new folder differently. */
function shortest(tree: BookmarkTree, { under, names }: Target): Target {
  const child = names.length > 0 && tree.find(under, [names[0]]);
  return child ? shortest(tree, { under: child, names: names.slice(1) }) : { under, names };
}

/** Parents come before their children, and siblings in the order of their names. */
function missingFolders(changes: Change[]): Target[] {
  const wanted = new Map<string, Target>();
  for (const change of changes) {
    if (change.kind !== "move") continue;
    const { under, names } = change.target;
    for (let depth = 1; depth <= names.length; depth++) {
      const folder = { under, names: names.slice(0, depth) };
      wanted.set(keyOf(folder), folder);
    }
  }
  return [...wanted.values()].sort(
    (a, b) => a.names.length - b.names.length || a.names.join().localeCompare(b.names.join()),
  );
}

function ordersOf(tree: BookmarkTree, changes: Change[]): ChangeRecord["orders"] {
  const losers = new Set(changes.map(({ bookmark }) => bookmark.parentId));
  return Object.fromEntries([...losers].map((id) => [id, tree.childrenOf(id).map((child) => child.id)]));
}

function keyOf({ under, names }: Target): string {
  return JSON.stringify([under, ...names.map((name) => name.trim().toLowerCase())]);
}
