import type { Index } from "../index/open-index.ts";
import type { WordTable } from "../model/word-table.ts";
import { dot } from "../packed/vectors.ts";
import { isAlphabetLevel } from "../tree/path.ts";
import { ROOT } from "../tree/tree.ts";
import { CategoryNames } from "./category-names.ts";
import { ForkTree } from "./fork-tree.ts";
import { makeLanguageVectors } from "./language-vectors.ts";

/** A candidate's likeness is the cosine of the names plus this much of the vectors'. With less than the least, it is another topic. */
const VECTOR_WEIGHT = 1.2;
const LEAST_LIKENESS = 0.8;
const LEAST_TOP_LIKENESS = 0.3;
/** What it loses for each level too deep, or "Pets" would be taken for the dogs that fill it. */
const DEPTH_PENALTY = 0.4;
/** With names further apart than this cosine, the vectors are not compared, which saves half the work. */
const LEAST_NAME_COSINE = 0.15;
/** What it gains for lying below the parent's counterpart, and loses for each factor e between the two's shares of all sites. */
const SAME_PARENT_BONUS = 0.5;
const SIZE_PENALTY = 0.12;
/** A deeper category is looked for only there, as every branch has its "Organizations". */
const DEEPEST_MOVED = 2;
/** Smaller grandchildren are many, and not worth the time that their names take. */
const LEAST_SHARE_OF_EXPECTED_SITES = 0.05;

const branches = new WeakMap<Index, Map<string, LanguageBranch>>();

/** A language's branch of the tree, read through that language's word table. */
export class LanguageBranch {
  readonly top: number;
  readonly forkTree: ForkTree;
  readonly #index: Index;
  readonly #counterparts = new Map<number, number>();

  /** Gives nothing if the language has no table, or the index no categories in it. */
  static of(index: Index, language: string): LanguageBranch | undefined {
    const known = branches.get(index) ?? new Map<string, LanguageBranch>();
    branches.set(index, known);
    if (known.has(language)) return known.get(language);
    const path = index.rules.branchOfLanguage(language);
    const top = path === undefined ? undefined : index.tree.find(path);
    const table = index.model.wordTables.of(language);
    if (top === undefined || !table || index.tree.sites[top] === index.tree.listings[top]) return undefined;
    known.set(language, new LanguageBranch(index, top, language, table));
    return known.get(language);
  }

  private constructor(index: Index, top: number, language: string, table: WordTable) {
    this.top = top;
    this.#index = index;
    const names = new CategoryNames(index, language, table);
    const vectors = makeLanguageVectors(index.tree, top, (category) => names.directionOf(category));
    this.forkTree = ForkTree.of(index).readBy(names, vectors);
  }

  /** The category here that stands for an English one, or else for its nearest ancestor that has one. */
  counterpartOf(english: number): number {
    if (english === ROOT) return this.top;
    let counterpart = this.#counterparts.get(english);
    if (counterpart === undefined) {
      counterpart = this.#search(english, this.counterpartOf(this.#index.tree.parents[english]));
      this.#counterparts.set(english, counterpart);
    }
    return counterpart;
  }

  #search(english: number, ofParent: number): number {
    const { tree } = this.#index;
    if (ForkTree.of(this.#index).isRegional(english) || isAlphabetLevel(tree.nameOf(english)))
      return ofParent;
    const depth = tree.depths[english];
    const branchesOf = (category: number): number[] => this.forkTree.forkAt(category).branches;
    const children = branchesOf(ofParent);
    if (depth === 1) return this.#likest(english, ofParent, children) ?? ofParent;
    if (depth > DEEPEST_MOVED)
      return this.#likest(english, ofParent, [...this.#largestIn(ofParent), ...children]) ?? ofParent;
    // A language may add a level, as in "Sport/Ballsport/Basketball".
    const fewestSites = LEAST_SHARE_OF_EXPECTED_SITES * this.#expectedSites(english);
    const grandchildren = children
      .flatMap(branchesOf)
      .filter((category) => tree.sites[category] >= fewestSites);
    return (
      this.#likest(english, ofParent, [...this.#largestIn(this.top), ...children, ...grandchildren]) ??
      ofParent
    );
  }

  /** What a counterpart would hold if it had the same share of its language's sites. */
  #expectedSites(english: number): number {
    const { sites, parents } = this.#index.tree;
    return (sites[english] * sites[this.top]) / (sites[ROOT] - sites[parents[this.top]] + 1);
  }

  #largestIn(category: number): Uint32Array {
    const { vectors } = this.forkTree;
    return vectors.categories.subarray(
      vectors.rowFrom(category),
      vectors.rowFrom(this.#index.tree.ends[category]),
    );
  }

  #likest(english: number, ofParent: number, candidates: number[]): number | undefined {
    const { tree } = this.#index;
    const englishTree = ForkTree.of(this.#index);
    const [name, vector] = [englishTree.names.directionOf(english), englishTree.vectorOf(english)];
    const expectedSites = this.#expectedSites(english);
    // A top category's name says little: "Kultur" stands for "Arts".
    const isTop = tree.depths[english] === 1;
    let best: number | undefined;
    let bestScore = Number.NEGATIVE_INFINITY;
    for (const category of new Set(candidates)) {
      const byName = dot(name, this.forkTree.names.directionOf(category));
      if (byName < LEAST_NAME_COSINE && !isTop) continue;
      const isBelowParent = ofParent !== this.top && tree.holds(ofParent, category);
      const expectedDepth = isBelowParent
        ? tree.depths[ofParent] + 1
        : tree.depths[this.top] + tree.depths[english];
      const likeness =
        byName +
        VECTOR_WEIGHT * dot(vector, this.forkTree.vectorOf(category)) -
        DEPTH_PENALTY * Math.max(0, tree.depths[category] - expectedDepth);
      if (likeness < (isTop ? LEAST_TOP_LIKENESS : LEAST_LIKENESS)) continue;
      const score =
        likeness +
        (isBelowParent ? SAME_PARENT_BONUS : 0) -
        SIZE_PENALTY * Math.abs(Math.log((tree.sites[category] + 1) / (expectedSites + 1)));
      if (score > bestScore) [best, bestScore] = [category, score];
    }
    return best;
  }
}
