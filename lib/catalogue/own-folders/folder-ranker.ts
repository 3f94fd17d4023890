import type { Index } from "../../core/index/open-index.ts";
import { weightOfCount } from "../../core/model/embedding.ts";
import { softmax } from "../../core/model/softmax.ts";
import { dot, normalise } from "../../core/packed/vectors.ts";
import { mapInBatches } from "../../core/text/map-in-batches.ts";
import { addWeight } from "../../core/text/sums.ts";
import { termOf } from "../../core/text/terms.ts";
import { type LinkText, type WordCounts, withLanguages, wordsOfLink, wordsOfNames } from "./link-words.ts";

/*
 * A folder is the centroid of its links, with its name as one more link. A link's likeness to it is the weighted sum
 * of three cosines: of terms, of word vectors, and of word vectors with the folder's whole family.
 * The weights are in logits, and were chosen by cross-validation on the filed links of dev/folders.
 */
const TERMS_WEIGHT = 13;
const VECTOR_WEIGHT = 9;
const FAMILY_WEIGHT = 3.5;
/** Times the logarithm of a folder's size: more links go to a large folder. */
const SIZE_WEIGHT = 0.8;
/** The likeness at which a link suits its best folder as likely as not. */
const EVEN_LIKENESS = 5;
const RANKED_FOLDERS = 3;
/** The confidence from which a link is proposed for its best folder, and not left alone. */
export const LEAST_TO_FILE = 0.5;

export interface OwnFolder {
  /** Outermost first, without those of the browser's own folders. */
  names: readonly string[];
  links: readonly LinkText[];
}

export interface RankedFolder<Folder> {
  folder: Folder;
  /** The chance that the user would file the link there. What is left to 1 includes "in none of them". */
  confidence: number;
}

/** The three likeliest folders for a link, best first. */
export type FolderRanker<Folder> = (link: LinkText) => RankedFolder<Folder>[];

/** Both are of unit length. */
interface Point {
  terms: Map<string, number>;
  vector: Float32Array;
}

/** Learns what each folder is for from what it holds. `pause` is awaited between batches of links. */
export async function learnFolders<Folder extends OwnFolder>(
  index: Index,
  folders: readonly Folder[],
  pause?: () => Promise<void>,
): Promise<FolderRanker<Folder>> {
  const places = folders.flatMap(({ links }, place) => links.map(() => place));
  const filed = await withLanguages(
    index,
    folders.flatMap(({ links }) => links),
    pause,
  );
  const texts = await mapInBatches(filed, (link) => wordsOfLink(index, link), pause);
  const pointOf = spaceOf(index, texts);

  const centroids = folders.map(({ names }) => pointOf(wordsOfNames(names)));
  await mapInBatches(texts, (text, at) => addPoint(centroids[places[at]], pointOf(text)), pause);
  const families = familyVectors(folders, centroids);
  const postings = new Map<string, [place: number, weight: number][]>();
  for (const [place, { terms, vector }] of centroids.entries()) {
    normalise(vector);
    for (const [term, weight] of normaliseTerms(terms)) {
      postings.get(term)?.push([place, weight]) ?? postings.set(term, [[place, weight]]);
    }
  }
  // Cosines with one link are linear, so a folder's two vectors can be one.
  const directions = centroids.map(({ vector }, place) =>
    vector.map((value, axis) => VECTOR_WEIGHT * value + FAMILY_WEIGHT * families[place][axis]),
  );
  const priors = folders.map(({ links }) => SIZE_WEIGHT * Math.log1p(links.length));

  return (link) => {
    const { terms, vector } = pointOf(wordsOfLink(index, link));
    const likeness = directions.map((direction) => dot(direction, vector));
    for (const [term, weight] of terms) {
      for (const [place, share] of postings.get(term) ?? []) likeness[place] += TERMS_WEIGHT * weight * share;
    }
    const suitsAny = 1 / (1 + Math.exp(EVEN_LIKENESS - Math.max(...likeness)));
    return softmax(likeness.map((each, place) => each + priors[place]))
      .map((chance, place) => ({ folder: folders[place], confidence: chance * suitsAny }))
      .sort((a, b) => b.confidence - a.confidence)
      .slice(0, RANKED_FOLDERS);
  };
}

/** Words are weighed by how rare they are among the user's own links: "recipe" says little to a cook. */
function spaceOf({ model: { wordVectors } }: Index, texts: WordCounts[]): (text: WordCounts) => Point {
  const frequencies = new Map<string, number>();
  for (const text of texts) {
    for (const term of new Set([...text.keys()].map(termOf))) addWeight(frequencies, term, 1);
  }
  return (text) => {
    const terms = new Map<string, number>();
    const vector = new Float32Array(wordVectors.dimensions);
    for (const [word, count] of text) {
      const term = termOf(word);
      const idf = Math.log((texts.length + 2) / ((frequencies.get(term) ?? 0) + 0.5));
      addWeight(terms, term, count * idf ** 2);
      const row = wordVectors.rowOf(word);
      if (row === undefined) continue;
      wordVectors.addTo(vector, row, (weightOfCount(count) * idf) / Math.sqrt(wordVectors.lengthOf(row)));
    }
    for (const [term, square] of terms) terms.set(term, Math.sqrt(square));
    return { terms: normaliseTerms(terms), vector: normalise(vector) };
  };
}

/** A folder's family is all that lies in its outermost folder. */
function familyVectors(folders: readonly OwnFolder[], sums: Point[]): Float32Array[] {
  const byName = new Map<string, Float32Array>();
  const families = folders.map(({ names: [name] }, place) => {
    const family = byName.get(name) ?? new Float32Array(sums[place].vector.length);
    byName.set(name, family);
    return addVector(family, sums[place].vector);
  });
  for (const family of byName.values()) normalise(family);
  return families;
}

function addPoint(sum: Point, { terms, vector }: Point): void {
  for (const [term, weight] of terms) addWeight(sum.terms, term, weight);
  addVector(sum.vector, vector);
}

function addVector(sum: Float32Array, vector: Float32Array): Float32Array {
  for (let axis = 0; axis < sum.length; axis++) sum[axis] += vector[axis];
  return sum;
}

function normaliseTerms(terms: Map<string, number>): Map<string, number> {
  let squares = 0;
  for (const weight of terms.values()) squares += weight ** 2;
  for (const [term, weight] of terms) terms.set(term, weight / Math.sqrt(squares));
  return terms;
}
