import { expect, test } from "vitest";
import { translate } from "../../../lib/core/model/translate.ts";
import { packWordTable, WordTable } from "../../../lib/core/model/word-table.ts";
import { packSection, Section } from "../../../lib/core/packed/section.ts";
import { packStrings, Strings } from "../../../lib/core/packed/strings.ts";

// biome-ignore format: a table
const ROWS = {
  fussball: { football: 0.6, soccer: 0.4 }, verein: { club: 1 }, klub: { club: 1 }, hochzeit: { wedding: 1 },
  torte: { cake: 1 }, gift: { poison: 1 }, halt: {}, рыбалка: { fishing: 1 }, 축구: { football: 1 },
  医院: { hospital: 1 }, 动物: { animal: 1 },
};
const ENGLISH = [...new Set([...Object.values(ROWS).flatMap(Object.keys), "gift", "halt", "linux"])].sort();
const english = new Strings(new Section("glosses", packSection(packStrings("words", ENGLISH))), "words");
const arrays = packWordTable(
  new Map(Object.entries(ROWS).map(([word, glosses]) => [word, Object.entries<number>(glosses)])),
  new Map(Object.entries({ ß: "ss", 醫: "医" })),
  english,
);
const table = new WordTable(new Section("table", packSection(arrays)), english, (word) =>
  ENGLISH.includes(word),
);

test.each([
  ["a word with a folded letter", "fußball", ["football", "soccer"]],
  ["a Traditional spelling", "醫院", ["hospital"]],
  ["a false friend", "gift", ["poison"]],
  ["a word that means nothing, though English has it", "halt", []],
  ["an English name", "linux", ["linux"]],
  ["another case", "рыбалкой", ["fishing"]],
  ["a plural", "vereinen", ["club"]],
  ["a compound", "fußballverein", ["club", "football", "soccer"]],
  ["a compound with a linking letter and an ending", "hochzeitstorten", ["cake", "wedding"]],
  ["a compound with one known part", "kanuverein", ["club"]],
  ["a Korean noun with its particle", "축구에서", ["football"]],
  ["a Chinese compound", "动物医院", ["animal", "hospital"]],
  ["a word that only begins like another", "tor", []],
  ["an unknown word", "quetzalcoatl", []],
])("the glosses of %s", (_, word, glosses) => {
  expect(table.glossesOf(word).map(([gloss]) => gloss)).toEqual(glosses);
});

test("a translation sums the counts, and remembers the word that gave most", () => {
  const { counts, sourceOf } = translate(table, Object.entries({ klub: 2, verein: 5, fußball: 10 }));
  expect(counts).toEqual([
    ["club", 7],
    ["football", 6],
    ["soccer", 4],
  ]);
  expect(["club", "soccer"].map(sourceOf)).toEqual(["verein", "fußball"]);
});
