import { expect, it } from "vitest";
import { REPAIRS } from "../../../lib/core/text/stop-word-repairs.ts";
import { contentWordsOf } from "../../../lib/core/text/terms.ts";
import { wordsOf } from "../../../lib/core/text/words.ts";

it.each([
  ["el", "Αυτός είναι ένας σύλλογος από την Αθήνα", "σύλλογος αθήνα"],
  ["el", "ΑΠΟ ΤΗΝ ΙΣΤΟΡΙΑ ΤΗΣ", "ιστορια"],
  ["ro", "Câini și pisici, deși niște pești şi toţi", "câini pisici pești"],
  ["ur", "یہ کرکٹ کا میدان ہے اور ہم اس میں نہیں", "کرکٹ میدان"],
  ["sk", "Čo je šach a keď", "šach"],
  ["lt", "Šachmatai iš Vilniaus prieš", "šachmatai vilniaus"],
  ["tr", "Çocuklar İçin satranç", "çocuklar satranç"],
  ["ru", "Ещё её шахматы", "шахматы"],
  ["ca", "Escacs d'una ciutat", "escacs ciutat"],
  ["hy", "շախմատ և ֆուտբոլ", "շախմատ ֆուտբոլ"],
  ["es", "Este es nuestro club", "club"],
  ["sr", "Šah je igra, шах је игра", "šah igra шах игра"],
  ["de", "Das Recht, der Gott und die Uhr", "recht gott uhr"],
  ["fr", "Les avions et les trains", "avions trains"],
  ["ms", "Bank dan sukan kerana pendidikan", "bank sukan pendidikan"],
  ["vi", "Có thể thao", "thể thao"],
])("in %s, %s is about %s", (language, text, words) => {
  expect(contentWordsOf(text, language).join(" ")).toBe(words);
});

it.each(Object.entries(REPAIRS))("the repairs for %s take effect", (language, repair) => {
  const { missing = "", contentWords = "" } = repair;
  for (const word of missing.split(/\s+/)) expect(contentWordsOf(word, language)).toEqual([]);
  expect(contentWordsOf(contentWords, language)).toEqual(wordsOf(contentWords));
});
