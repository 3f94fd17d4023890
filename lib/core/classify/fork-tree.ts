import type { CategoryVectors } from "../index/category-vectors.ts";
import type { Index } from "../index/open-index.ts";
import { LevelTwoClassifier } from "../model/level-two-classifier.ts";
import type { Stage } from "../model/ranker.ts";
import { isAlphabetLevel, LONGEST_LETTER } from "../tree/path.ts";
import { ROOT } from "../tree/tree.ts";
import { CategoryNames } from "./category-names.ts";

/** The ways on from a category. */
export interface Fork {
  branches: number[];
  /** Sites listed in the category itself or in its alphabet levels. */
  listings: number;
}

export interface Descendants {
  /** Of the category vectors. */
  rows: number[];
  /** How much each counts: the square root of its sites. */
  sizes: number[];
}

/** A branch's own vector blurs its many topics, so its largest categories, this many, are looked at too. */
const MOST_DESCENDANTS = 96;

/** The tree as the classifier walks it, fork by fork. What it works out about a category is kept for the next page. */
export class ForkTree {
  static readonly #byIndex = new WeakMap<Index, ForkTree>();
  readonly levelTwo: LevelTwoClassifier;
  readonly names: CategoryNames;
  readonly vectors: CategoryVectors;
  readonly #index: Index;
  readonly #forks = new Map<number, Fork>();
  readonly #largestDescendants = new Map<number, Descendants>();
  readonly #languageRoots: number[];
  readonly #placeRoot: number | undefined;

  static of(index: Index): ForkTree {
    const forkTree =
      ForkTree.#byIndex.get(index) ?? new ForkTree(index, new CategoryNames(index), index.categoryVectors);
    ForkTree.#byIndex.set(index, forkTree);
    return forkTree;
  }

  private constructor(
    index: Index,
    names: CategoryNames,
    vectors: CategoryVectors,
    levelTwo?: LevelTwoClassifier,
  ) {
    this.names = names;
    this.vectors = vectors;
    this.#index = index;
    this.#languageRoots = index.rules.languageRoots.flatMap((path) => index.tree.find(path) ?? []);
    this.#placeRoot = index.tree.find(index.rules.placeRoot);
    this.levelTwo =
      levelTwo ??
      new LevelTwoClassifier(
        index.model.levelTwoWeights,
        this.forkAt(ROOT).branches.map((category) => [category, index.tree.pathOf(category)]),
      );
  }

  /** The same tree with the names and vectors of a language's branch. */
  readBy(names: CategoryNames, vectors: CategoryVectors): ForkTree {
    return new ForkTree(this.#index, names, vectors, this.levelTwo);
  }

  /**
   * From the root, the branches are the English level-2 categories: Shopping, Business and Home repeat the
   * same topics, so a top-level category cannot be told by topic. Alphabet levels are passed through.
   */
  forkAt(category: number): Fork {
    let fork = this.#forks.get(category);
    if (fork) return fork;
    const { tree } = this.#index;
    fork = { branches: [], listings: tree.listings[category] };
    for (const child of tree.childrenOf(category)) {
      if (this.#languageRoots.includes(child)) continue;
      const isPassed = category === ROOT ? tree.ends[child] > child + 1 : this.#isAlphabetLevel(child);
      const beyond = isPassed ? this.forkAt(child) : { branches: [child], listings: 0 };
      for (const branch of beyond.branches) fork.branches.push(branch);
      fork.listings += beyond.listings;
    }
    this.#forks.set(category, fork);
    return fork;
  }

  /** A top-level category's branches are level-2 categories too, save the language root's, which are languages. */
  stageAt(fork: number): Stage {
    return this.#index.tree.depths[fork] <= 1 && !this.#languageRoots.includes(fork) ? "levelTwo" : "deeper";
  }

  /** The categories that stand for a branch's parts. */
  largestDescendantsOf(branch: number): Descendants {
    const known = this.#largestDescendants.get(branch);
    if (known) return known;
    const { vectors } = this;
    const { tree } = this.#index;
    const { categories } = vectors;
    let rows: number[] = [];
    for (let row = vectors.rowFrom(branch), end = vectors.rowFrom(tree.ends[branch]); row < end; row++) {
      if (!this.#isAlphabetLevel(categories[row])) rows.push(row);
    }
    if (rows.length > MOST_DESCENDANTS) {
      // Sorting bare numbers is native, and quick even before the engine has compiled anything.
      const sizes = new Uint32Array(rows).map((row) => tree.sites[categories[row]]);
      const least = sizes.toSorted()[sizes.length - MOST_DESCENDANTS];
      const larger = rows.filter((_, place) => sizes[place] > least);
      rows = [...larger, ...rows.filter((_, place) => sizes[place] === least)].slice(0, MOST_DESCENDANTS);
    }
    const descendants = { rows, sizes: rows.map((row) => Math.sqrt(tree.sites[categories[row]] + 1)) };
    this.#largestDescendants.set(branch, descendants);
    return descendants;
  }

  /** A category's own vector, or else its name's. */
  vectorOf(category: number): Float32Array {
    const row = this.vectors.rowOf(category);
    if (row === undefined) return this.names.directionOf(category);
    return this.vectors.addTo(new Float32Array(this.vectors.dimensions), row, 1);
  }

  isRegional(category: number): boolean {
    const root = this.#placeRoot;
    return root !== undefined && this.#index.tree.holds(root, category);
  }

  /** A first page asks of some 20,000 categories, so only the shortest names are decoded. */
  #isAlphabetLevel(category: number): boolean {
    const { distinct, ids } = this.#index.names;
    return distinct.lengthAt(ids[category]) <= LONGEST_LETTER && isAlphabetLevel(distinct.at(ids[category]));
  }
}
