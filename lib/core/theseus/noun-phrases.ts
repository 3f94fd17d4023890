import model from "wink-eng-lite-web-model";
import winkNLP, { type WinkMethods } from "wink-nlp";

const NOUNS = new Set(["NOUN", "PROPN", "X"]);

let tagger: WinkMethods | undefined;

/**
 * The noun phrases of an English text: runs of adjectives and nouns that end in a noun.
 * The tagger's model is 3.6 MB, so the extension loads this file apart, when it first has links.
 */
export function nounPhrasesOf(text: string): string[] {
  tagger ??= winkNLP(model, ["pos"]);
  const tokens = tagger.readDoc(text).tokens();
  const [words, tags] = [tokens.out(), tokens.out(tagger.its.pos)];
  const phrases: string[] = [];
  let [start, end] = [0, 0];
  for (let place = 0; place <= words.length; place++) {
    // Titles such as "Fishing" and "Programming" are nouns, though the tagger often takes them for verbs.
    if (NOUNS.has(tags[place]) || (tags[place] === "VERB" && /ing$/i.test(words[place]))) end = place + 1;
    else if (tags[place] !== "ADJ" && words[place] !== "-") {
      if (end > start) phrases.push(words.slice(start, end).join(" "));
      start = place + 1;
    }
  }
  return phrases;
}
