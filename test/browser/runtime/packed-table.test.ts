import { expect, test } from "vitest";
import { openPackedTable, packTable } from "../../../lib/browser/runtime/packed-table.ts";
import { ngramsData } from "../../../node_modules/eld/src/ngrams/extrasmall.js";

test("every n-gram of the language detector has the same scores once packed", () => {
  const { ngrams } = ngramsData;
  const text = packTable(ngrams);
  const packed = openPackedTable(() => text);
  const keys = Object.keys(ngrams);
  expect(keys.length).toBeGreaterThan(10_000);
  expect(keys.filter((key) => JSON.stringify(packed[key]) !== JSON.stringify(ngrams[key]))).toEqual([]);
});

test.each(["", "a", "ab ", "abcd", "zz", "constructor"])("%j is not found beside its neighbours", (key) => {
  expect(openPackedTable(() => packTable({ ab: 1, abc: 2, b: 3 }))[key]).toBeUndefined();
});
