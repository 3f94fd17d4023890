import { Section } from "../packed/section.ts";
import { canRead, type SectionFiles, type SectionLoader, sectionLoader } from "../packed/section-files.ts";
import { Strings } from "../packed/strings.ts";
import { WordTable } from "./word-table.ts";
import type { WordVectors } from "./word-vectors.ts";

/** The English words that the tables name. They are not rows of the word vectors, so the tables outlive a training. */
export const GLOSSES = "glosses";

/** Languages that another's table serves, as it folds their letters into its own. */
const SHARED_TABLES: Record<string, string> = { "zh-TW": "zh", bs: "hr", sr: "hr" };

export function tableSectionOf(language: string): string {
  return `words-${SHARED_TABLES[language] ?? language}`;
}

export interface TableFiles extends SectionFiles {
  /** Where files can be read without waiting, as in Node, no table needs loading beforehand. */
  readNow?(section: string): Uint8Array;
}

/** The model's word tables, each read only for a text in its language. */
export class WordTables {
  readonly #files: TableFiles;
  readonly #loader: SectionLoader;
  readonly #vectors: WordVectors;
  readonly #tables = new Map<string, WordTable>();
  #english?: Strings;

  constructor(files: TableFiles, vectors: WordVectors) {
    this.#files = files;
    this.#loader = sectionLoader(files, "model");
    this.#vectors = vectors;
  }

  covers(language: string): boolean {
    return canRead(this.#files.manifest, tableSectionOf(language));
  }

  async load(language: string): Promise<WordTable | undefined> {
    const name = tableSectionOf(language);
    if (this.#tables.has(name) || !this.covers(language)) return this.#tables.get(name);
    const [glosses, table] = await Promise.all([this.#loader.required(GLOSSES), this.#loader.required(name)]);
    return this.#tables.get(name) ?? this.#open(name, (wanted) => (wanted === name ? table : glosses));
  }

  /** Throws if the table would have to be waited for, so that no result depends on what happens to be loaded. */
  of(language: string): WordTable | undefined {
    const name = tableSectionOf(language);
    if (this.#tables.has(name) || !this.covers(language)) return this.#tables.get(name);
    const { readNow } = this.#files;
    if (!readNow) throw new Error(`The model's "${name}" section was used before it was loaded.`);
    return this.#open(name, (wanted) => new Section(wanted, readNow(wanted), "model"));
  }

  #open(name: string, sectionOf: (name: string) => Section): WordTable {
    this.#english ??= new Strings(sectionOf(GLOSSES), "words");
    const table = new WordTable(
      sectionOf(name),
      this.#english,
      (word) => this.#vectors.rowOf(word) !== undefined,
    );
    this.#tables.set(name, table);
    return table;
  }
}
