import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyChanges } from "../../../lib/catalogue/own-folders/apply-changes.ts";
import { undoChanges } from "../../../lib/catalogue/own-folders/undo-changes.ts";
import { nodesOf } from "../../support/bookmark-outlines.ts";
import { FakeBookmarks, Killed } from "../../support/fake-bookmarks.ts";

const apply = (fake, changes) => applyChanges(fake.store, fake.history, changes);
const undo = (fake) => undoChanges(fake.store, fake.history);
/** All that the user can see. A restored bookmark has a new id and date. */
const shapeOf = (nodes) =>
  nodes.map(({ title, url, children }) => [title, url, children && shapeOf(children)]);

describe("on generated trees", () => {
  // Few names and addresses, so that equal copies and folders of one name are common.
  const name = fc.constantFrom("A", "a", "B", "C");
  const leaf = fc.constantFrom(
    "x.org X",
    "x.org X",
    "y.org Y",
    "z.org",
    "-",
    "javascript:go() Go",
    "place:sort=8",
  );
  const folderOf = (item) =>
    fc.tuple(name, fc.array(item, { maxLength: 5 })).map(([own, items]) => [own, ...items]);
  const root = folderOf(fc.oneof(leaf, leaf, folderOf(fc.oneof(leaf, leaf, folderOf(leaf)))));
  const roots = fc.tuple(root, root).map((outline) => {
    let count = 0;
    const numbered = (nodes) =>
      nodes.map((node) => ({
        ...node,
        id: `${count++}`,
        children: node.children && numbered(node.children),
      }));
    return numbered(nodesOf(...outline));
  });
  const wish = fc.record({
    kind: fc.constantFrom("move", "move", "delete", "leave"),
    folder: fc.nat(),
    names: fc.array(name, { maxLength: 2 }),
  });
  const wishes = fc.array(wish, { minLength: 1, maxLength: 8 });

  function changesOf({ tree }, list) {
    const folders = tree.folders();
    return tree.bookmarksBelow().flatMap((bookmark, place) => {
      const { kind, folder, names } = list[place % list.length];
      const target = { under: folders[folder % folders.length].id, names };
      return kind === "leave" ? [] : { kind, bookmark, target };
    });
  }

  /** Tells whether the kill came before the end. The browser crashes either way. */
  async function killAfter(fake, writes, lostWrites, work) {
    fake.writesLeft = writes;
    const isKilled = await work().then(
      () => false,
      (error) => (error instanceof Killed ? true : Promise.reject(error)),
    );
    fake.restart(lostWrites);
    return isKilled;
  }

  async function expectUndone(fake, first) {
    while (fake.records.length > 0) await undo(fake);
    expect(shapeOf(fake.roots)).toEqual(shapeOf(first));
  }

  const check = (...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 21, numRuns: 120 });
  const lost = fc.oneof(fc.constant(0), fc.nat(8));

  test("each change is made, and no other bookmark is touched", () =>
    check(roots, wishes, async (first, list) => {
      const fake = new FakeBookmarks(first);
      const before = fake.tree.bookmarksBelow();
      const changes = changesOf(fake, list);
      await apply(fake, changes);
      const { tree } = fake;
      for (const { id, parentId } of before) {
        const { kind, target } = changes.find(({ bookmark }) => bookmark.id === id) ?? {};
        if (kind === "move") expect(tree.parentOf(id) ?? "gone").toBe(tree.find(target.under, target.names));
        else expect(tree.parentOf(id)).toBe(kind ? undefined : parentId);
      }
    }));

  test("a change that is killed at any step is undone exactly", () =>
    check(roots, wishes, lost, async (first, list, lostWrites) => {
      for (let writes = 0, isKilled = true; isKilled; writes++) {
        const fake = new FakeBookmarks(first);
        isKilled = await killAfter(fake, writes, lostWrites, () => apply(fake, changesOf(fake, list)));
        await expectUndone(fake, first);
      }
    }));

  test("two changes are undone exactly, though undoing is killed at any step, and then again", () =>
    check(roots, wishes, wishes, lost, fc.nat(8), async (first, earlier, later, lostWrites, again) => {
      const changed = new FakeBookmarks(first);
      for (const list of [earlier, later]) await apply(changed, changesOf(changed, list));
      for (let writes = 0, isKilled = true; isKilled; writes++) {
        const fake = changed.copy();
        isKilled = await killAfter(fake, writes, lostWrites, () => undo(fake));
        await killAfter(fake, again, lostWrites, () => undo(fake));
        await expectUndone(fake, first);
      }
    }));
});

describe("when the user acts in between", () => {
  function setUp() {
    const fake = new FakeBookmarks(
      nodesOf(["Other", "a.org", "-", "b.org", "c.org", ["Old", "d.org"], ["Own"]]),
    );
    const [a, b, c, d] = fake.tree.bookmarksBelow();
    const move = (bookmark, under, ...names) => ({ kind: "move", bookmark, target: { under, names } });
    const titlesIn = (id) => fake.tree.childrenOf(id).map(({ url, title }) => url?.slice(8, 9) ?? title);
    return { fake, a, b, c, d, move, titlesIn };
  }

  test("a bookmark that was renamed, moved or given another address since the preview is left alone", async () => {
    const { fake, a, b, c, d, move, titlesIn } = setUp();
    fake.tree.get(a.id).title = "Mine";
    fake.tree.get(c.id).url = "https://e.org/";
    await fake.store.move(b.id, "Old");
    const changes = [
      move(a, "Other", "New"),
      move(b, "Own"),
      { kind: "delete", bookmark: c },
      move(d, "Own"),
    ];
    expect(await apply(fake, changes)).toEqual({ done: 1, leftAlone: 3 });
    expect(["Other", "Old", "Own"].map(titlesIn)).toEqual([["a", "", "e", "Old", "Own"], ["b"], ["d"]]);
  });

  test("a copy is not deleted once its twin is gone, and nothing goes to a folder that is gone", async () => {
    const { fake, a, b, c, move } = setUp();
    for (const id of [b.id, "Own"]) await fake.store.remove(id);
    const changes = [{ kind: "delete", bookmark: a, twin: b }, move(c, "Own")];
    expect(await apply(fake, changes)).toEqual({ done: 0, leftAlone: 2 });
    expect(fake.records).toEqual([]);
  });

  test("undo leaves what the user moved since, and a new folder that the user added to", async () => {
    const { fake, a, b, move, titlesIn } = setUp();
    await apply(fake, [move(a, "Other", "New"), move(b, "Other", "New")]);
    const parentId = fake.tree.find("Other", ["New"]);
    await fake.store.move(a.id, "Own");
    await fake.store.create({ parentId, title: "", url: "https://e.org/" });
    expect(await undo(fake)).toEqual({ done: 1, leftAlone: 1 });
    expect(["Other", "Own", parentId].map(titlesIn)).toEqual([
      ["", "b", "c", "Old", "Own", "New"],
      ["a"],
      ["e"],
    ]);
  });

  test("a deleted bookmark whose folder is gone comes back in the nearest one", async () => {
    const { fake, d, titlesIn } = setUp();
    await apply(fake, [{ kind: "delete", bookmark: d }]);
    await fake.store.remove("Old");
    await undo(fake);
    expect(titlesIn("Other")).toEqual(["d", "a", "", "b", "c", "Own"]);
  });

  test("the last twenty changes are kept", async () => {
    const { fake, a, move } = setUp();
    for (let round = 0; round < 22; round++) {
      await apply(fake, [move({ ...a, parentId: fake.tree.parentOf(a.id) }, round % 2 ? "Old" : "Own")]);
    }
    expect([fake.records.length, fake.records[0].id]).toEqual([20, 3]);
  });
});
