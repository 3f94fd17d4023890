import { beforeEach, expect, test, vi } from "vitest";
import { ChoiceRun } from "../../../../lib/browser/features/assistant/choice-run.ts";
import { fieldDestination } from "../../../../lib/browser/features/assistant/form-destination.ts";

/** The worker's corrections. A path stands for its own receipt. */
const stored = vi.hoisted(() => new Set());
vi.mock("../../../../lib/browser/features/corrections/messages.ts", () => ({
  saveCorrection: {
    async send({ path }) {
      if (path === "Refused") throw new Error("The disk is full.");
      stored.add(path);
      return path;
    },
  },
  revertCorrections: {
    async send(receipts) {
      for (const receipt of receipts) stored.delete(receipt);
    },
  },
}));

let field: { value: string };
let run: ChoiceRun;
beforeEach(() => {
  stored.clear();
  field = Object.assign(new EventTarget(), { value: "Typed" });
  run = new ChoiceRun(fieldDestination(field), "entry");
});

const correct = (path, entry = "entry") => run.correct({ path }, entry);

test("undoing takes back the corrections of a run that ended in a plain choice", async () => {
  await correct("Arts");
  await run.choose("Games", "entry");
  await run.undo();
  expect([field.value, [...stored], run.canUndo]).toEqual(["Typed", [], false]);
});

test("typing in the destination starts another run", async () => {
  await correct("Arts");
  field.value = "Retyped";
  await correct("Games");
  await run.undo();
  expect([field.value, [...stored]]).toEqual(["Retyped", ["Arts"]]);
});

test("an Undo waits for a correction under way, and a second does nothing", async () => {
  await Promise.all([correct("Arts"), correct("Games"), run.undo(), run.undo()]);
  expect([field.value, [...stored]]).toEqual(["Typed", []]);
  expect(run.outcome.message).toBe("The destination is as it was. Clew has taken back 2 corrections.");
});

test("where paths are copied, a run ends with its entry", async () => {
  run = new ChoiceRun({ take: async (path) => ({ message: `Copied ${path}` }) }, "first");
  await correct("Arts", "first");
  await correct("Games", "second");
  await correct("Home", "second");
  await run.undo();
  expect([[...stored], run.outcome.message]).toEqual([["Arts"], "Clew has taken back 2 corrections."]);
});

test("a category that cannot be remembered is chosen all the same, and the cause is told", async () => {
  await expect(correct("Refused")).rejects.toThrow("disk is full");
  expect(field.value).toBe("Refused");
});
