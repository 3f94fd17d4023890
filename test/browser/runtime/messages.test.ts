import { expect, test, vi } from "vitest";

vi.mock("../../../lib/browser/runtime/messaging.ts", () => ({
  defineMessage: (name, senders) => ({ name, senders }),
}));
vi.mock("webextension-polyfill", () => ({ default: {} }));

const messages = Object.values(
  import.meta.glob(
    ["../../../lib/browser/features/*/messages.ts", "../../../lib/browser/views/find-categories.ts"],
    { eager: true },
  ),
)
  .flatMap(Object.values)
  .filter((each) => each.senders);
const openTo = (senders) => messages.flatMap((each) => (each.senders === senders ? each.name : [])).sort();

// Before adding to these lists, check that the reply tells nothing of the catalogue or of other pages.
test("content scripts may send only these messages", () => {
  expect(openTo("any-page")).toEqual([
    "gather:offer",
    "gather:outcome",
    "gather:standing",
    "gather:withdraw",
  ]);
  expect(openTo("form")).toEqual(["assistant:tell-panel"]);
});

test("no two messages share a name, which would let one's senders reach the other", () => {
  expect(new Set(messages.map(({ name }) => name)).size).toBe(messages.length);
});
