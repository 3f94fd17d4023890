import { expect, test } from "vitest";
import { deletionRow, keepInstead, tickedChanges } from "../../../../lib/browser/features/bookmarks/rows.ts";

test("keeping another copy takes it off the list, and the ticked copies then rest on it", () => {
  const [a, b, c, x, y] = [..."abcxy"].map((id) => ({
    id,
    parentId: "Other",
    title: "",
    url: "https://a.org/",
  }));
  const rows = [deletionRow(b, { twin: a }), deletionRow(c, { twin: a }), deletionRow(y, { twin: x })];
  expect(tickedChanges([{ heading: "", rows }])).toEqual([]);
  const ticked = rows.map((row) => ({ ...row, isTicked: true }));
  const swapped = keepInstead(ticked, ticked[0]);
  expect(swapped.map(({ bookmark }) => bookmark)).toEqual([a, c, y]);
  expect(tickedChanges([{ heading: "", rows: swapped }])).toEqual([
    { kind: "delete", bookmark: c, twin: b },
    { kind: "delete", bookmark: y, twin: x },
  ]);
});
