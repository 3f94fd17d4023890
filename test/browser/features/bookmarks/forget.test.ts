import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { userDatabase as db } from "../../../../lib/browser/storage/user/database.ts";
import { forgetSite } from "../../../../lib/browser/storage/user/forget.ts";
import { applyChanges } from "../../../../lib/catalogue/own-folders/apply-changes.ts";
import { undoChanges } from "../../../../lib/catalogue/own-folders/undo-changes.ts";
import { nodesOf } from "../../../support/bookmark-outlines.ts";
import { FakeBookmarks } from "../../../support/fake-bookmarks.ts";

test("Forget takes a site's deleted bookmarks out of the history, and the others can still be restored", async () => {
  const nodes = nodesOf("a.org A", "secret.org Diary", "b.org B").map((node, id) => ({
    ...node,
    id: `${id}`,
  }));
  const fake = new FakeBookmarks([{ id: "Other", title: "Other", children: nodes }]);
  const changes = fake.tree.bookmarksBelow().map((bookmark) => ({ kind: "delete", bookmark }));
  await applyChanges(fake.store, fake.history, changes);
  await db.bookmarkChanges.bulkPut(fake.records);
  await forgetSite("secret.org");
  fake.records = await db.bookmarkChanges.toArray();
  expect(JSON.stringify(fake.records)).not.toMatch(/secret|Diary/);
  await undoChanges(fake.store, fake.history);
  expect(fake.tree.bookmarksBelow().map(({ title }) => title)).toEqual(["A", "B"]);
});
