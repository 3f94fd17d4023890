import fc from "fast-check";
import { expect, test } from "vitest";
import { StringList } from "../../lib/build/string-list.ts";
import { StringTable } from "../../lib/build/string-table.ts";
import { TextTable } from "../../lib/build/text-table.ts";

const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 15, numRuns });

test("a string table numbers strings as a map does, also once it has gone to another thread", () => {
  const strings = [
    ...sample(fc.string({ maxLength: 3 }), 6000),
    "\ud83d",
    "é".repeat(200_000),
    ...sample(fc.string({ unit: "binary", maxLength: 3 }), 3000),
  ];
  const table = new StringTable();
  const map = new Map();
  for (const string of strings) if (!map.has(string)) map.set(string, map.size);
  expect(strings.map((string) => table.add(string))).toEqual(strings.map((string) => map.get(string)));
  expect([...table.strings]).toEqual([...map.keys()]);

  const copy = new StringTable(StringList.from(structuredClone(table.strings.packed)));
  const asked = [...strings, "absent"];
  expect(asked.map((string) => copy.numberOf(string))).toEqual(asked.map((string) => map.get(string)));
});

test("a string list tells a string from its like", () => {
  const list = new StringList();
  for (let place = 0; place < 1500; place++) list.push("chess");
  for (const place of [0, 1, 1499]) {
    expect(["chess", "ches", "chest", "chessc"].filter((each) => list.isAt(place, each))).toEqual(["chess"]);
  }
});

test("a text table gives back every text, with small, large and fractional counts", () => {
  const texts = Array.from({ length: 400 }, (_, text) => {
    const terms = Array.from({ length: (text % 3) * 700 }, (_, term) => text + term);
    return { terms, counts: terms.map((term) => ({ 149: 1.5, 251: 256 })[text] ?? term % 256) };
  });
  const table = new TextTable();
  for (const { terms, counts } of texts)
    table.add(0, 1, new Map(terms.map((term, at) => [term, counts[at]])));
  expect(JSON.stringify(texts.map((_, text) => table.at(text)))).toBe(JSON.stringify(texts));
});
