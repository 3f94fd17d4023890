import { join } from "node:path";
import { nameOf, parentOf, readable } from "../../lib/core/tree/path.ts";
import { linesOf } from "../../lib/node/files/lines.ts";
import { CORPUS_FILES } from "../../lib/node/sources/corpus.ts";
import { type Listing, writeCurlieFolder } from "../../test/support/dumps.ts";
import { type Branch, branchesOf, inCipher } from "./curlie-tree.ts";

/** One listing in so many has each fault, which gives the reported 25,000 with line breaks and 17,000 with tabs. */
const LISTINGS_PER = { lineBreak: 107, tab: 162, name: 4 };
/** One category in so many has each. That gives 21,000 short lines, and 45,000 places in Regional. */
const CATEGORIES_PER = { description: 5, note: 15, lineBreak: 75, place: 7 };
const STRAY_ROOTS = ["Top", "AOL", "Localities"];
const NOTE = "<p>Please submit only sites that fit here. Other submissions will be moved.</p>";
/** A part of the directory takes its categories in runs, so that it needs few ancestors besides. */
const CATEGORIES_PER_RUN = 200;
const LANGUAGE_IN_PATH = /^(?:World|Adult\/World|Kids_and_Teens\/International)\/([^/]+)/;

export interface Corpus {
  listings: [url: string, category: string][];
  descriptions: [category: string, text: string][];
  /** Categories that the listings lack. */
  categories: string[];
}

export async function readCorpus(folder: string): Promise<Corpus> {
  const pairsIn = async (name: string): Promise<[string, string][]> => {
    const pairs: [string, string][] = [];
    for await (const line of linesOf(join(folder, "train", name))) {
      pairs.push(line.split("\t", 2) as [string, string]);
    }
    return pairs;
  };
  return {
    listings: await pairsIn(CORPUS_FILES.listings),
    descriptions: await pairsIn(CORPUS_FILES.descriptions),
    categories: (await pairsIn("categories.txt.gz")).map(([path]) => path),
  };
}

/** The corpus's descriptions in their own categories. They come without URLs, so each borrows one. */
export function describedListings({ listings, descriptions }: Corpus): Listing[] {
  return descriptions.map(([category, text], row) => [category, listings[row][0], "", text]);
}

/**
 * Writes an unpacked download like Curlie's in size, branches and faults, or every `stride`th part of it, and gives
 * its folder. Listings take the corpus's descriptions in turn, so the index is of no use for judging accuracy.
 */
export function writeCurlieLike(parent: string, corpus: Corpus, stride: number): string {
  const urls = new Map<string, string[]>();
  for (const [url, category] of corpus.listings) {
    if (!urls.get(category)?.push(url)) urls.set(category, [url]);
  }
  const writer = new TableWriter(corpus, urls, stride);
  let folder = "";
  for (const branch of branchesOf([...urls.keys(), ...corpus.categories])) {
    folder = writeCurlieFolder(parent, writer.tablesOf(branch));
  }
  return folder;
}

class TableWriter {
  readonly #corpus: Corpus;
  readonly #urls: Map<string, string[]>;
  readonly #stride: number;
  #categories = 0;
  #listings = 0;

  constructor(corpus: Corpus, urls: Map<string, string[]>, stride: number) {
    this.#corpus = corpus;
    this.#urls = urls;
    this.#stride = stride;
  }

  tablesOf({ name, paths, listings }: Branch): Record<string, Uint8Array> {
    // A category's share of the listings follows its count in the corpus. One that the corpus lacks has a few.
    const weights = paths.map((path, place) => this.#urls.get(path)?.length ?? place % 7);
    const scale = listings / weights.reduce((sum, weight) => sum + weight);
    const within = new Map<string, number>();
    const content: Buffer[] = [];
    const firstId = this.#categories + 1;
    let weight = 0;
    paths.forEach((path, place) => {
      const before = Math.round(weight * scale);
      weight += weights[place];
      if (Math.floor(place / CATEGORIES_PER_RUN) % this.#stride !== 0) return;
      const count = Math.round(weight * scale) - before;
      for (let each = path; each; each = parentOf(each)) within.set(each, (within.get(each) ?? 0) + count);
      const rows = Array.from(
        { length: count },
        (_, row) => `${this.#listing(path, row)}\t${firstId + place}\n`,
      );
      content.push(Buffer.from(rows.join("")));
    });
    const structure = paths.flatMap((path, place) =>
      within.has(path) ? this.#category(firstId + place, path, within.get(path) ?? 0) : [],
    );
    this.#categories += paths.length;
    if (name === "Top")
      for (const root of STRAY_ROOTS) structure.push(`${++this.#categories}\t${root}\t0\t\t\t\n`);
    return {
      [`rdf-${name}-c.tsv`]: Buffer.concat(content),
      [`rdf-${name}-s.tsv`]: Buffer.from(structure.join("")),
    };
  }

  #listing(path: string, place: number): string {
    const row = ++this.#listings;
    const url = this.#urls.get(path)?.[place] ?? this.#madeUpUrl(row);
    const name = row % LISTINGS_PER.name === 0 ? (/([\w-]+)\.\w+(?:\/|$)/.exec(url)?.[1] ?? "") : "";
    const title = `${name} ${this.#text(path, row * 13)
      .split(" ", 3)
      .join(" ")}`.trim();
    let description = this.#text(path, row);
    if (row % LISTINGS_PER.lineBreak === 0) description = broken(description, 1 + (row % 3));
    else if (row % LISTINGS_PER.tab === 0) description = description.replace(" ", "\t");
    return `${url}\t${title}\t${description}`;
  }

  #madeUpUrl(row: number): string {
    const [url] = this.#corpus.listings[(row * 31) % this.#corpus.listings.length];
    return url.replace(/(?<=\/\/(?:www\.)?)(?!www\.)[\w-]+/, (name) => inCipher(name, String(row % 97)));
  }

  #category(id: number, path: string, count: number): string {
    const has = (what: keyof typeof CATEGORIES_PER): boolean => id % CATEGORIES_PER[what] === 0;
    const text = has("description") ? `<p>${readable(nameOf(path))}: ${this.#text(path, id)}.</p>` : "";
    const description = (has("lineBreak") ? broken(text, 1) : text) + (has("note") ? NOTE : "");
    const isPlace = has("place") && path.startsWith("Regional/");
    const place = isPlace
      ? [(id % 14_000) / 100 - 70, (id % 35_000) / 100 - 175].map((n) => n.toFixed(4))
      : ["", ""];
    return `${[id, path, count, description, ...place].join("\t")}\n`;
  }

  #text(path: string, row: number): string {
    const [, text] = this.#corpus.descriptions[row % this.#corpus.descriptions.length];
    const language = LANGUAGE_IN_PATH.exec(path)?.[1];
    return language ? inCipher(text, language) : text;
  }
}

/** The text with line breaks for its first spaces. */
function broken(text: string, breaks: number): string {
  return breaks === 0 ? text : broken(text.replace(" ", "\n"), breaks - 1);
}
