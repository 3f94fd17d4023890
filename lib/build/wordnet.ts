/** A set of synonyms, and the numbers of the sets that are kinds of it. */
export interface Synset {
  words: string[];
  hyponyms: number[];
}

/** A word's rarer synsets mislead: the second "chess" is a game, but the third "game" is an animal. */
const MOST_SYNSETS = 2;

/**
 * What a build needs of WordNet's `index.noun` and `data.noun`, whose layout is that of wndb(5WN), in an eighth of
 * their size. Each synset is a line of three fields, and is known by the number of its line:
 *
 *     chess chess_game ⇥ 21 ⇥ 12
 *
 * These are its words; for each word, the synset's rank among that word's own, or 0 if it is too rare; and how many
 * lines further on each hyponym is.
 */
export function packNouns(index: string, data: string): string {
  const offsetsOf = new Map<string, string>();
  for (const [, lemma, offsets] of index.matchAll(/^(\S+) n .*? (\d{8} .*)/gm)) offsetsOf.set(lemma, offsets);
  // The licence comes first, in lines that start with a space.
  const synsets = data.match(/^\d[^|]*/gm) ?? [];
  const lineAt = new Map(synsets.map((synset, line) => [Number.parseInt(synset, 10), line]));

  const lines = synsets.map((synset, line) => {
    const [offset, , , wordCount] = synset.split(" ", 4);
    const fields = synset.split(" ", 4 + 2 * Number.parseInt(wordCount, 16));
    const words = fields.filter((_, field) => field >= 4 && field % 2 === 0);
    const ranks = words.map(
      (word) => (offsetsOf.get(word.toLowerCase())?.split(" ", MOST_SYNSETS) ?? []).indexOf(offset) + 1,
    );
    const pointers = synset.match(/ ~ \d{8}/g) ?? [];
    const hyponyms = pointers.map((pointer) => Number(lineAt.get(Number(pointer.slice(-8)))) - line);
    return `${words.join(" ")}\t${ranks.join("")}\t${hyponyms.join(" ")}`;
  });
  return lines.join("\n");
}

/** WordNet's nouns, as `packNouns` gives them. */
export class WordNet {
  readonly #lines: string[];
  /** For each rank, the synset that has it for a word. */
  readonly #synsetsByRank = Array.from({ length: MOST_SYNSETS }, () => new Map<string, number>());

  private constructor(packed: string) {
    this.#lines = packed.split("\n");
    this.#lines.forEach((line, synset) => {
      const [words, ranks] = line.toLowerCase().split("\t");
      for (const [place, word] of words.split(" ").entries()) {
        this.#synsetsByRank[Number(ranks[place]) - 1]?.set(word, synset);
      }
    });
  }

  static async open(read: () => Promise<string>): Promise<WordNet> {
    return new WordNet(await read());
  }

  /** The numbers of a noun's commonest synsets, in that order. */
  synsetsOf(noun: string): number[] {
    const word = noun.toLowerCase().replaceAll(" ", "_");
    return this.#synsetsByRank.flatMap((synsets) => synsets.get(word) ?? []);
  }

  synsetAt(synset: number): Synset {
    const [words, , hyponyms] = this.#lines[synset].split("\t");
    return {
      words: words.split(" ").map((word) => word.replaceAll("_", " ")),
      hyponyms: hyponyms ? hyponyms.split(" ").map((distance) => synset + Number(distance)) : [],
    };
  }
}
