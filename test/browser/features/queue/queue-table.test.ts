import "fake-indexeddb/auto";
import { beforeEach, expect, test, vi } from "vitest";
import { planAddition, withCheck, withEdit } from "../../../../lib/browser/features/queue/changes.ts";
import { MOST_ENTRIES } from "../../../../lib/browser/features/queue/entry.ts";
import { LiveRows } from "../../../../lib/browser/features/queue/live-rows.ts";
import { isUnchecked, isUnread } from "../../../../lib/browser/features/queue/row.ts";
import { databaseStore, memoryStore } from "../../../../lib/browser/features/queue/store.ts";
import { addRows, clearRows, queueTable, updateRows } from "../../../../lib/browser/features/queue/table.ts";
import { decisionFor } from "../../../../lib/browser/storage/user/decision-for.ts";
import { entryOf, reviewOf } from "../../../support/queue-rows.ts";

vi.mock("webextension-polyfill", () => ({ default: {} }));
vi.mock("@webext-core/messaging", () => ({ defineExtensionMessaging: () => ({}) }));

const [A, B, C] = ["a", "b", "c"].map((name) => entryOf(name));
const ALIVE = { state: "alive", message: "The site was read." };
const KEEP = { kind: "keep" };
const REJECT = { kind: "reject", reason: "Duplicate" };
const listOf = (entries) => ({ entries: entries.map((entry) => ({ entry })) });
const add = (...entries) => addRows(listOf(entries));
const check = (id, checked, answer, reading?) =>
  updateRows([{ id, checked, review: reviewOf({ answer }), reading }], withCheck);
const edit = (id, entry, fields) => updateRows([{ id, entry, fields }], withEdit);
const urls = async () => (await queueTable.toArray()).map(({ url }) => url);

beforeEach(clearRows);

test("lists that two tabs add at once are both kept", async () => {
  await Promise.all([add(A, B), add(C)]);
  expect(await urls()).toEqual([A.url, B.url, C.url]);
});

test("a list added twice is there once, with its own repeats", async () => {
  await add(A, A);
  expect(await add(A, A, B, A)).toMatchObject({ alreadyThere: 2, overLimit: 0 });
  expect(await urls()).toEqual([A.url, A.url, B.url, A.url]);
});

test("an entry added again is checked again, unless its site was read", async () => {
  await add(A, B);
  await check(1, A, "Arts");
  await check(2, B, "Games", ALIVE);
  await add(A, B);
  expect((await queueTable.toArray()).map(isUnchecked)).toEqual([true, false]);
});

test("a pasted decision fills a gap, but never replaces the queue's", async () => {
  await add(A, { ...B, category: "chess" });
  await edit(1, A, { decision: KEEP });
  await edit(2, { ...B, category: "chess" }, { filedIn: "Games/Chess" });
  const entries = [A, { ...B, category: "Games/Chess" }].map((entry) => ({ entry, decision: REJECT }));
  expect(await addRows({ entries })).toMatchObject({ alreadyThere: 2, decidedOtherwise: 1 });
  expect((await queueTable.toArray()).map(({ decision }) => decision)).toEqual([KEEP, REJECT]);
});

test("a full queue keeps its rows, and counts what it could not take", () => {
  const { changed: rows } = planAddition([], listOf(Array(MOST_ENTRIES - 1).fill(A)));
  expect(planAddition(rows, listOf([B, C]))).toMatchObject({ changed: [{ url: B.url }], overLimit: 1 });
});

test("a late change neither brings back a removed row nor lands on another entry", async () => {
  const { added } = await add(A, B);
  await clearRows();
  await add(C);
  await Promise.all([check(1, A, "Arts"), check(2, B, "Arts"), edit(1, A, { decision: KEEP })]);
  await addRows({ entries: [], replacing: added });
  expect(await queueTable.toArray()).toEqual([{ id: 1, url: C.url, key: "c.example", entry: C }]);
});

test("another tab's check replaces neither what the site said nor a decision", async () => {
  await add(A);
  await edit(1, A, { decision: KEEP });
  await check(1, A, "Games", ALIVE);
  await check(1, A, "Arts");
  expect(await queueTable.get(1)).toMatchObject({
    review: { answer: "Games" },
    reading: ALIVE,
    decision: KEEP,
  });
});

test("a check of the text before an edit does not count as one of the edited text", async () => {
  await add(A);
  await edit(1, A, { edited: { title: "New", description: "" } });
  await check(1, A, "Arts");
  expect(isUnchecked(await queueTable.get(1))).toBe(true);
});

test("what the site said outlasts a rewording, and can be read again for another category", async () => {
  await add(A);
  await check(1, A, "Games", ALIVE);
  const flags = async () => [isUnchecked, isUnread].map(async (is) => is(await queueTable.get(1)));
  await edit(1, A, { edited: { title: "New", description: "" } });
  expect(await Promise.all(await flags())).toEqual([false, false]);
  await edit(1, A, { filedIn: "Arts" });
  expect(await Promise.all(await flags())).toEqual([true, true]);
});

test("a form gets the decision for its address, and of twins the one that it shows", async () => {
  const twin = { ...A, url: "https://www.a.example", title: "Again" };
  await add(twin, A, B);
  await edit(1, twin, { decision: REJECT });
  await edit(2, A, { decision: KEEP, edited: { title: "New", description: "" } });
  expect(await decisionFor("a.example")).toEqual({
    decision: KEEP,
    entry: { ...A, title: "New" },
    isEdited: true,
  });
  expect(await decisionFor(A.url, twin)).toMatchObject({ decision: REJECT });
  expect(await decisionFor(B.url)).toBeUndefined();
});

test("a page reads again only the rows that changed, however many did", async () => {
  const entries = Array.from({ length: 300 }, (_, place) => entryOf(`site${place}`));
  await add(...entries);
  const read = vi.fn(databaseStore.read);
  const live = new LiveRows({ ...databaseStore, read }, { onRows() {}, onError: expect.unreachable });
  await live.refresh();
  read.mockClear();
  const untouched = live.get(300);
  const edits = entries
    .slice(0, 120)
    .map((entry, place) => ({ id: place + 1, entry, fields: { decision: KEEP } }));
  await updateRows(edits, withEdit);
  await expect.poll(() => live.get(120)?.decision).toEqual(KEEP);
  expect(read.mock.calls.flatMap(([ids]) => ids)).toEqual(edits.map(({ id }) => id));
  expect(live.get(300)).toBe(untouched);
  await clearRows();
  await expect.poll(() => live.get(300)).toBeUndefined();
});

test("a decision shows at once, and goes again if it cannot be stored", async () => {
  const store = { ...memoryStore(), edit: () => Promise.reject(new Error("The disk is full.")) };
  const live = new LiveRows(store, { onRows() {}, onError: expect.unreachable });
  await live.add(listOf([A]));
  const saving = live.edit([{ id: 1, entry: A, fields: { decision: KEEP } }]);
  expect(live.get(1)?.decision).toEqual(KEEP);
  await expect(saving).rejects.toThrow("full");
  expect(live.get(1)?.decision).toBeUndefined();
});

test("a decision stays with its row when another column becomes the address", () => {
  const [first, second] = planAddition([], listOf([B, C])).changed;
  const rows = [first, { ...second, decision: { kind: "keep" } }];
  const otherwise = listOf([B, C].map((entry) => ({ ...entry, url: `${entry.url}other` })));
  const { changed } = planAddition(rows, { ...otherwise, replacing: rows });
  expect(changed.map(({ decision }) => decision)).toEqual([undefined, { kind: "keep" }]);
});
