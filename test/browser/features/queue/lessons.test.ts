import "fake-indexeddb/auto";
import { beforeEach, expect, test, vi } from "vitest";
import { correct } from "../../../../lib/browser/features/corrections/change.ts";
import { parseCorrection } from "../../../../lib/browser/features/corrections/correction.ts";
import { readCorrections } from "../../../../lib/browser/features/corrections/store.ts";
import { editRows } from "../../../../lib/browser/features/queue/lessons.ts";
import { addRows, clearRows, queueTable } from "../../../../lib/browser/features/queue/table.ts";
import { userDatabase } from "../../../../lib/browser/storage/user/database.ts";
import { entryOf } from "../../../support/queue-rows.ts";

vi.mock("webextension-polyfill", () => ({ default: {} }));
vi.mock("@webext-core/messaging", () => ({ defineExtensionMessaging: () => ({}) }));
vi.mock("../../../../lib/browser/storage/index/current-index.ts", async () => {
  const index = await (await import("../../../support/small-index.ts")).smallIndex();
  return { currentIndex: async () => index };
});

const entry = entryOf("a");
const decide = (id, decision, teaching?) => editRows([{ id, entry, fields: { decision }, teaching }]);
const move = (id, path) => decide(id, { kind: "move", path }, { path, url: entry.url });
const taught = async () => (await readCorrections()).map(({ path }) => path);

// A correction is known by its time, so no two may share one.
let now = 1000;
vi.spyOn(Date, "now").mockImplementation(() => now++);

beforeEach(async () => {
  await clearRows();
  await userDatabase.corrections.clear();
  await addRows({ entries: [{ entry }, { entry }, { entry }] });
});

test.each([
  ["taking it back", null],
  ["another decision", { kind: "keep" }],
])("a move's correction outlasts a rewording, and goes with %s", async (_, decision) => {
  await move(1, "Arts");
  await editRows([{ id: 1, entry, fields: { edited: { title: "New", description: "" } } }]);
  expect(await taught()).toEqual(["Arts"]);
  await decide(1, decision);
  expect(await taught()).toEqual([]);
  expect(await queueTable.get(1)).not.toHaveProperty("lesson");
});

test.each([
  [
    [1, 2, 3],
    ["Sports", "Sports", "Home"],
  ],
  [
    [2, 3, 1],
    ["Sports", "Arts", "Home"],
  ],
  [
    [3, 1, 2],
    ["Games", "Games", "Home"],
  ],
])(
  "when twins are taken back in the order %j, the latest choice that is left holds",
  async (ids, holding) => {
    await correct(parseCorrection({ key: "a.example", path: "Home", madeAt: 1 }));
    for (const [place, path] of ["Arts", "Games", "Sports"].entries()) await move(place + 1, path);
    for (const [step, id] of ids.entries()) {
      await decide(id, null);
      expect(await taught()).toEqual([holding[step]]);
    }
  },
);

test("a decision stays if its correction cannot be taken back", async () => {
  await move(1, "Arts");
  const fail = () => expect.unreachable("The disk failed.");
  userDatabase.corrections.hook("deleting", fail);
  await expect(decide(1, null)).rejects.toThrow();
  userDatabase.corrections.hook("deleting").unsubscribe(fail);
  expect([(await queueTable.get(1))?.decision?.kind, await taught()]).toEqual(["move", ["Arts"]]);
});

test("a move of a row that has gone teaches nothing", async () => {
  await clearRows();
  await move(1, "Arts");
  expect(await taught()).toEqual([]);
});
