import { expect, test } from "vitest";
import { WordNet } from "../../lib/build/wordnet.ts";
import { wordNetNouns } from "../../lib/node/build/wordnet-nouns.ts";

const wordNet = await WordNet.open(wordNetNouns);
const wordsOf = (synsets) => synsets.map((synset) => wordNet.synsetAt(synset).words);

test("a noun has its two commonest synsets in WordNet's order, whatever its case", () => {
  expect(wordsOf(wordNet.synsetsOf("Chess"))).toEqual([
    ["chess", "cheat", "Bromus secalinus"],
    ["chess", "chess game"],
  ]);
  expect(wordNet.synsetsOf("game")).toHaveLength(2);
  expect(wordNet.synsetsOf("zorbling")).toEqual([]);
});

test("a word that is a number is a word like any other", () => {
  expect(wordsOf(wordNet.synsetsOf("144"))).toEqual([["gross", "144"]]);
});

test("hyponyms are kinds, and not instances", () => {
  const kindsOf = (noun) => wordsOf(wordNet.synsetAt(wordNet.synsetsOf(noun)[0]).hyponyms).flat();
  expect(kindsOf("board game")).toEqual(expect.arrayContaining(["chess", "backgammon"]));
  expect(kindsOf("ocean")).not.toContain("Atlantic");
});
