import type { CategoryVectors } from "../index/category-vectors.ts";
import type { Index } from "../index/open-index.ts";
import { Probe } from "../packed/vectors.ts";
import { sizeOf } from "../tree/size.ts";
import { ForkTree } from "./fork-tree.ts";
import type { Profile } from "./profile.ts";

/** A cosine of 0.1 makes a category's sites e² times as likely. */
const SHARPNESS = 20;
/** Scores below this change nothing, and skipping them saves most of the time. */
const NEGLIGIBLE_SCORE = 0.035;
/** A category of about this many sites has its score halved. */
const DOUBTED_SITES = 3;

/** How the keyword sets in and below a category match the page. */
export interface BranchScores {
  /** The best cosine, damped for categories of few sites, whose few keywords match by chance. */
  best: number;
  /** The log of how much likelier the branch's sites are for the page's words. */
  lift: number;
}

/** Megabytes that each page fills anew, and that are therefore made once for an index. */
interface Workspace {
  /** Keyword scores by category. */
  scores: Float32Array;
  /** By row of the category vectors, since each fork on a path asks again. Odds of 0 mean "not worked out yet". */
  cosines: Float32Array;
  odds: Float32Array;
  probe: Probe;
}

const workspaces = new WeakMap<Index, Workspace>();

function workspaceOf(index: Index): Workspace {
  const rows = index.categoryVectors.categories.length;
  const workspace = workspaces.get(index) ?? {
    scores: new Float32Array(index.tree.size),
    cosines: new Float32Array(rows),
    odds: new Float32Array(rows),
    probe: new Probe(index.model.wordVectors.dimensions),
  };
  workspaces.set(index, workspace);
  return workspace;
}

/** Scores categories for one page. Use it before making the next, which takes over its workspace. */
export class Scorer {
  readonly index: Index;
  readonly forkTree: ForkTree;
  readonly profile: Profile;
  readonly #weights: Map<string, number>;
  readonly #workspace: Workspace;
  /** The index's, if the page has a vector to hold against them. */
  readonly #categoryVectors?: CategoryVectors;
  #logits?: number[];

  constructor(index: Index, profile: Profile) {
    this.index = index;
    this.forkTree = ForkTree.of(index);
    this.profile = profile;
    this.#weights = new Map(profile.terms.map(({ term, weight }) => [term, weight]));
    this.#workspace = workspaceOf(index);
    this.#categoryVectors = profile.vector && index.categoryVectors;
    const { scores, odds, probe } = this.#workspace;
    // The ranker was fitted on cosines, whichever normaliser the index has.
    const length = Math.hypot(...this.#weights.values());
    scores.fill(0);
    for (const { id, weight } of profile.terms) index.keywords.addScores(id, weight / length, scores);
    odds.fill(0);
    if (profile.vector) probe.set(profile.vector);
  }

  /** The cosine of the page's terms and the category's keyword set. */
  keywords(category: number): number {
    return this.#workspace.scores[category];
  }

  branch(category: number): BranchScores {
    const { sites, listings, ends } = this.index.tree;
    const { scores } = this.#workspace;
    let best = 0;
    let gain = 0;
    for (let each = category, end = ends[category]; each < end; each++) {
      const score = scores[each];
      if (score < NEGLIGIBLE_SCORE) continue;
      const damped = (score * (sites[each] + 1)) / (sites[each] + 1 + DOUBTED_SITES);
      if (damped > best) best = damped;
      gain += (listings[each] + 0.5) * (Math.exp(SHARPNESS * damped) - 1);
    }
    return { best, lift: Math.log1p(gain / (sizeOf(this.index.tree, category) + 1)) };
  }

  /** The cosine of the page's vector and the category's, if both have one. */
  similarity(category: number): number | undefined {
    const categories = this.#categoryVectors;
    const row = categories?.rowOf(category);
    if (row === undefined) return undefined;
    const { odds, cosines, probe } = this.#workspace;
    return odds[row] === 0 ? categories?.dot(row, probe) : cosines[row];
  }

  /** How the vectors of a branch's largest descendants match the page's: the best cosine, and a soft maximum by size. */
  largestDescendants(branch: number): { peak: number; mass: number } {
    const vectors = this.#categoryVectors;
    if (!vectors) return { peak: 0, mass: 0 };
    const { odds, cosines, probe } = this.#workspace;
    const { sites } = this.index.tree;
    let peak = 0;
    let sum = 0;
    let sizes = 0;
    for (const row of this.forkTree.largestDescendantsOf(branch)) {
      if (odds[row] === 0) {
        cosines[row] = vectors.dot(row, probe);
        odds[row] = Math.exp(SHARPNESS * cosines[row]);
      }
      const size = Math.sqrt(sites[vectors.categories[row]] + 1);
      if (cosines[row] > peak) peak = cosines[row];
      sum += size * odds[row];
      sizes += size;
    }
    return { peak, mass: sizes && Math.log(sum / sizes) / SHARPNESS };
  }

  /** The level-2 classifier's logit, for the categories that it was trained on. */
  levelTwoLogit(category: number): number | undefined {
    const { levelTwo } = this.forkTree;
    const place = levelTwo.placeOf(category);
    if (place === undefined || !this.profile.vector) return undefined;
    this.#logits ??= levelTwo.logitsOf(this.profile.vector);
    return this.#logits[place];
  }

  /** The share of the name's terms that the page has, their weight there, and the cosine of their vectors. */
  name(category: number): { share: number; weight: number; similarity: number } {
    const { terms, rows, length } = this.forkTree.nameOf(category);
    const words = this.profile.vector && this.index.model.wordVectors;
    let found = 0;
    let squares = 0;
    let product = 0;
    for (const term of terms) {
      const weight = this.#weights.get(term);
      if (weight === undefined) continue;
      found++;
      squares += weight * weight;
    }
    if (words) for (const row of rows) product += words.dot(row, this.#workspace.probe);
    return { share: found / (terms.length || 1), weight: Math.sqrt(squares), similarity: product / length };
  }
}
