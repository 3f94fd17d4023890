import { firstNotBefore } from "../core/packed/strings.ts";

export type WordNetFile = "index.noun" | "data.noun";

/** A set of synonyms, and the offsets of the sets that are kinds of it. */
export interface Synset {
  words: string[];
  hyponyms: number[];
}

/** WordNet's nouns, read where they lie in its two files. Their layout is that of wndb(5WN). */
export class WordNet {
  /** Sorted lines: `lemma n synsets pointers symbol… synsets tagged offset…`. */
  readonly #lemmas: string[];
  /** A line at each offset: `offset file n words (word id)… pointers (symbol offset pos ends)… | gloss`. */
  readonly #synsets: string;

  private constructor(lemmas: string, synsets: string) {
    this.#lemmas = lemmas.trimEnd().split("\n");
    this.#synsets = synsets;
  }

  static async open(read: (file: WordNetFile) => Promise<string>): Promise<WordNet> {
    return new WordNet(await read("index.noun"), await read("data.noun"));
  }

  /** The offsets of a noun's synsets, commonest first. */
  synsetOffsetsOf(noun: string): number[] {
    const lemmas = this.#lemmas;
    const start = `${noun.toLowerCase().replaceAll(" ", "_")} n `;
    const line = lemmas[firstNotBefore(0, lemmas.length, (place) => lemmas[place] < start)];
    if (!line?.startsWith(start)) return [];
    const fields = line.trimEnd().split(" ");
    return fields.slice(-Number(fields[2])).map(Number);
  }

  synsetAt(offset: number): Synset {
    const line = this.#synsets.slice(offset, this.#synsets.indexOf("|", offset));
    const fields = line.split(" ");
    return {
      words: Array.from({ length: Number.parseInt(fields[3], 16) }, (_, place) =>
        fields[4 + 2 * place].replaceAll("_", " "),
      ),
      hyponyms: Array.from(line.matchAll(/ ~ (\d{8})/g), (pointer) => Number(pointer[1])),
    };
  }
}
