import type { Profile } from "../classify/profile.ts";
import { addWeight } from "../text/sums.ts";
import { termOf } from "../text/terms.ts";
import { lineageOf } from "../tree/path.ts";

/** A page's lighter terms add little to its likeness with others, and would double a correction's size. */
const MOST_KEYWORDS = 40;

/** That a page with these keywords belongs at `path`. */
export interface Lesson {
  path: string;
  keywords: [word: string, weight: number][];
}

export function keywordsOf({ terms }: Profile): Lesson["keywords"] {
  const heaviest = terms.slice(0, MOST_KEYWORDS);
  const length = Math.hypot(...heaviest.map(({ weight }) => weight));
  return heaviest
    .filter(({ weight }) => weight > 0)
    .map(({ word, weight }) => [word, Number((weight / length).toPrecision(3))]);
}

/** Keyword sets by category path, turned inside out like the index's, so that a page reads only its own terms. */
class LearnedKeywords {
  readonly #weightsByWord = new Map<string, Map<string, number>>();
  readonly #weightsByTerm = new Map<string, Map<string, number>>();
  readonly #squaredLengths = new Map<string, number>();

  add(paths: string[], keywords: Lesson["keywords"]): void {
    for (const [word, weight] of keywords) {
      const weights = this.#weightsOf(word);
      for (const path of paths) {
        const before = weights.get(path) ?? 0;
        weights.set(path, before + weight);
        addWeight(this.#squaredLengths, path, (before + weight) ** 2 - before ** 2);
      }
    }
  }

  /** The cosine between a page and each keyword set that shares a term with it. */
  likenessTo({ terms }: Profile): Map<string, number> {
    const length = Math.hypot(...terms.map(({ weight }) => weight));
    const cosines = new Map<string, number>();
    for (const { term, weight } of terms) {
      for (const [path, learned] of this.#weightsByTerm.get(term) ?? []) {
        addWeight(
          cosines,
          path,
          (weight * learned) / length / Math.sqrt(this.#squaredLengths.get(path) ?? 1),
        );
      }
    }
    return cosines;
  }

  /** Stemming is most of the cost of learning, so each word is stemmed once. */
  #weightsOf(word: string): Map<string, number> {
    let weights = this.#weightsByWord.get(word);
    if (weights) return weights;
    const term = termOf(word);
    weights = this.#weightsByTerm.get(term) ?? new Map();
    this.#weightsByTerm.set(term, weights);
    this.#weightsByWord.set(word, weights);
    return weights;
  }
}

/** What corrections teach. It is derived from them alone, so undoing one leaves no trace of it. */
export interface Learning {
  /** The keywords of the pages corrected to each very category. */
  own: LearnedKeywords;
  /** Those of the pages corrected to it or below it. */
  branches: LearnedKeywords;
}

export function learn(lessons: Iterable<Lesson>): Learning {
  const learning = { own: new LearnedKeywords(), branches: new LearnedKeywords() };
  for (const { path, keywords } of lessons) {
    learning.own.add([path], keywords);
    learning.branches.add(lineageOf(path), keywords);
  }
  return learning;
}
