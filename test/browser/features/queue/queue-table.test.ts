import "fake-indexeddb/auto";
import { beforeEach, expect, test } from "vitest";
import { planAddition } from "../../../../lib/browser/features/queue/changes.ts";
import { MOST_ENTRIES } from "../../../../lib/browser/features/queue/entry.ts";
import { addRows, clearRows, queueTable, updateRows } from "../../../../lib/browser/features/queue/table.ts";

const entryOf = (name) => ({ url: `http://${name}.example/`, title: name, description: "", category: "" });
const [A, B, C] = ["a", "b", "c"].map(entryOf);
const reviewOf = (answer) => ({ answer, suggestions: [], notes: [], listedIn: [] });
const ALIVE = { state: "alive", message: "The site was read." };
const urls = async () => (await queueTable.toArray()).map(({ url }) => url);

beforeEach(clearRows);

test("lists that two tabs add at once are both kept", async () => {
  await Promise.all([addRows([A, B]), addRows([C])]);
  expect(await urls()).toEqual([A.url, B.url, C.url]);
});

test("a list added twice is there once, with its own repeats", async () => {
  await addRows([A, A]);
  expect(await addRows([A, A, B, A])).toEqual({ alreadyThere: 2, overLimit: 0 });
  expect(await urls()).toEqual([A.url, A.url, B.url, A.url]);
});

test("an entry added again is checked again, unless its site was read", async () => {
  await addRows([A, B]);
  await updateRows([
    { id: 1, entry: A, review: reviewOf("Arts") },
    { id: 2, entry: B, review: reviewOf("Games"), reading: ALIVE },
  ]);
  await addRows([A, B]);
  expect((await queueTable.toArray()).map(({ review }) => review?.answer)).toEqual([undefined, "Games"]);
});

test("a full queue keeps its rows, and counts what it could not take", () => {
  const { changed: rows } = planAddition([], Array(MOST_ENTRIES - 1).fill(A));
  expect(planAddition(rows, [B, C])).toMatchObject({ changed: [{ url: B.url }], overLimit: 1 });
});

test("a late finding neither brings back a removed row nor lands on another entry", async () => {
  await addRows([A, B]);
  await clearRows();
  await addRows([C]);
  await updateRows([A, B].map((entry, place) => ({ id: place + 1, entry, review: reviewOf("Arts") })));
  expect(await queueTable.toArray()).toEqual([{ id: 1, url: C.url, entry: C }]);
});

test("another tab's check does not replace what the site said", async () => {
  await addRows([A]);
  await updateRows([{ id: 1, entry: A, review: reviewOf("Games"), reading: ALIVE }]);
  await updateRows([{ id: 1, entry: A, review: reviewOf("Arts") }]);
  expect(await queueTable.get(1)).toMatchObject({ review: { answer: "Games" }, reading: ALIVE });
});
