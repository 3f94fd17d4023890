import { expect, test } from "vitest";
import { packSection, Section } from "../../../lib/core/packed/section.ts";
import { packWordList, WordList } from "../../../lib/core/packed/word-list.ts";

const listOf = (words) =>
  new WordList(new Section("list", packSection(packWordList("words", words))), "words");

// Two of the letters share the first half of a surrogate pair, and the long one shares more than a count can say.
const LETTERS = ["a", "ß", "я", "𠮟", "𠮷", "x".repeat(33)];
const longer = (words) => words.flatMap((word) => LETTERS.map((letter) => word + letter));
const ALL = [...LETTERS, ...longer(LETTERS), ...longer(longer(LETTERS))].sort();

test.each([0, 1, 16, 17, 129])("a list of %i words reads and seeks as a plain array does", (size) => {
  const words = ALL.filter((_, place) => place % 2 === 1).slice(0, size);
  const list = listOf(words);
  expect(words.map((_, place) => list.at(place))).toEqual(words);
  expect(list.at(size)).toBe("");
  for (const word of ["", ...ALL]) {
    expect(list.seek(word), word).toBe(words.filter((each) => each < word).length);
    expect(list.find(word), word).toBe(words.includes(word) ? words.indexOf(word) : undefined);
  }
});
