import { join } from "node:path";
import { cutPath, isWithin } from "../../lib/core/tree/path.ts";
import { linesOf } from "../../lib/node/files/lines.ts";
import { CORPUS_FILES } from "../../lib/node/sources/corpus.ts";
import { curlieTables, type Listing, writeCurlieFolder } from "../../test/support/dumps.ts";

/** How many listings Curlie's download is reported to have. */
const CURLIE_LISTINGS = 2_739_037;
/** The corpus lacks World's later languages. Each of these gets a copy of the whole tree, thinly listed. */
const ADDED_LANGUAGES = ["World/Nederlands", "World/Polski"];
/** One title in this many holds the site's own name, which is a word that no other listing has. */
const TITLES_PER_NAME = 4;
const LISTINGS_PER_FILE = 200_000;
const SMALL_A = 0x61;

export interface Corpus {
  listings: [url: string, category: string][];
  descriptions: [category: string, text: string][];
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
  };
}

/** The corpus's descriptions in their own categories. They come without URLs, so each borrows one. */
export function describedListings({ listings, descriptions }: Corpus): Listing[] {
  return descriptions.map(([category, text], row) => [category, listings[row][0], "", text]);
}

/**
 * A directory as large as Curlie, or every `stride`th category of it. Its listings take the corpus's
 * descriptions in turn. Each language of World gets them in a cipher of its own, so the lexicon grows as a real one does.
 */
export function* curlieSized(corpus: Corpus, stride: number): Iterable<Listing> {
  const { descriptions } = corpus;
  const languages = new Map<string, number>();
  let [row, categories, previous] = [0, 0, ""];
  for (const [url, category] of sitesOf(corpus)) {
    if (category !== previous) categories++;
    previous = category;
    const [, text] = descriptions[row++ % descriptions.length];
    if (categories % stride !== 0) continue;
    const language = isWithin(category, "World") ? cutPath(category, 2) : "";
    if (language && !languages.has(language)) languages.set(language, languages.size + 1);
    const written = inCipher(text, languages.get(language) ?? 0);
    const name = row % TITLES_PER_NAME === 0 ? (/([\w-]+)\.\w+(?:\/|$)/.exec(url)?.[1] ?? "") : "";
    yield [category, url, [name, ...written.split(" ").slice(-3)].join(" "), written];
  }
}

function* sitesOf({ listings }: Corpus): Iterable<[url: string, category: string]> {
  yield* listings;
  const each = (CURLIE_LISTINGS - listings.length) / ADDED_LANGUAGES.length;
  let added = 0;
  for (const [place, language] of ADDED_LANGUAGES.entries()) {
    for (const start = added; added < each * (place + 1); added++) {
      const [url, category] = listings[Math.floor(((added - start) * listings.length) / each)];
      const host = url.replace(/(?<=\/\/(?:www\.)?)(?!www\.)[\w-]+/, (name) => inCipher(name, place + 1));
      yield [host, `${language}/${inCipher(category, place + 1)}`];
    }
  }
}

/** The `key`th of 311 ways to swap the small letters. With 0, the text as it is. */
function inCipher(text: string, key: number): string {
  const factor = [1, 3, 5, 7, 9, 11, 15, 17, 19, 21, 23, 25][Math.floor(key / 26) % 12];
  if (key === 0) return text;
  const bytes = Buffer.from(text);
  for (let place = 0; place < bytes.length; place++) {
    const letter = bytes[place] - SMALL_A;
    if (letter >= 0 && letter < 26) bytes[place] = SMALL_A + ((letter * factor + key) % 26);
  }
  return bytes.toString();
}

/** Writes listings as an unpacked download of several tables, and gives its folder. */
export function writeDownload(parent: string, listings: Iterable<Listing>): string {
  let [part, parts]: [Listing[], number] = [[], 0];
  const write = (): string =>
    writeCurlieFolder(parent, curlieTables(part, `Part${++parts}`, parts * 10 * LISTINGS_PER_FILE));
  for (const listing of listings) {
    if (part.push(listing) < LISTINGS_PER_FILE) continue;
    write();
    part = [];
  }
  return write();
}
