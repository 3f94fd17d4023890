import type { CategoryVectors } from "../index/category-vectors.ts";
import type { Index } from "../index/open-index.ts";
import { Probe } from "../packed/vectors.ts";
import { sizeOf } from "../tree/size.ts";
import { ForkTree } from "./fork-tree.ts";
import { MOST_IN_A_LANGUAGE } from "./language-vectors.ts";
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
  /** A bit for each category whose score is not negligible. Few are, so a branch is read 32 categories at a time. */
  matches: Int32Array;
  /** By row of the category vectors, since each fork on a path asks again. Odds of 0 mean "not worked out yet". */
  cosines: Float32Array;
  odds: Float32Array;
  probe: Probe;
}

const workspaces = new WeakMap<Index, Workspace>();

function workspaceOf(index: Index): Workspace {
  const rows = Math.max(index.categoryVectors.categories.length, MOST_IN_A_LANGUAGE);
  const workspace = workspaces.get(index) ?? {
    scores: new Float32Array(index.tree.size),
    matches: new Int32Array(Math.ceil(index.tree.size / 32)),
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
  /** The fork tree's, if the page has a vector to hold against them. */
  readonly #categoryVectors?: CategoryVectors;
  #logits?: number[];

  constructor(index: Index, profile: Profile, forkTree = ForkTree.of(index)) {
    this.index = index;
    this.forkTree = forkTree;
    this.profile = profile;
    this.#weights = new Map(profile.terms.map(({ term, weight }) => [term, weight]));
    this.#workspace = workspaceOf(index);
    this.#categoryVectors = profile.vector && forkTree.vectors;
    const { scores, matches, odds, probe } = this.#workspace;
    // The ranker was fitted on cosines, whichever normaliser the index has.
    const length = Math.hypot(...this.#weights.values());
    scores.fill(0);
    matches.fill(0);
    for (const { id, weight } of profile.terms) {
      const factor = weight / length;
      index.keywords.forEachCategory(id, (category, own) => {
        scores[category] += factor * own;
        if (scores[category] >= NEGLIGIBLE_SCORE) matches[category >>> 5] |= 1 << category;
      });
    }
    odds.fill(0);
    if (profile.vector) probe.set(profile.vector);
  }

  /** The cosine of the page's terms and the category's keyword set. */
  keywords(category: number): number {
    return this.#workspace.scores[category];
  }

  branch(category: number): BranchScores {
    const { sites, listings, ends } = this.index.tree;
    const { scores, matches } = this.#workspace;
    const last = ends[category] - 1;
    let best = 0;
    let gain = 0;
    for (let word = category >>> 5; word <= last >>> 5; word++) {
      let bits = matches[word];
      // A shift counts modulo 32.
      if (word === category >>> 5) bits &= -1 << category;
      if (word === last >>> 5) bits &= -1 >>> (31 - last);
      for (; bits !== 0; bits &= bits - 1) {
        const each = 32 * word + 31 - Math.clz32(bits & -bits);
        const damped = (scores[each] * (sites[each] + 1)) / (sites[each] + 1 + DOUBTED_SITES);
        if (damped > best) best = damped;
        gain += (listings[each] + 0.5) * (Math.exp(SHARPNESS * damped) - 1);
      }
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
    const { rows, sizes } = this.forkTree.largestDescendantsOf(branch);
    let peak = 0;
    let sum = 0;
    let total = 0;
    for (let place = 0; place < rows.length; place++) {
      const row = rows[place];
      if (odds[row] === 0) {
        cosines[row] = vectors.dot(row, probe);
        odds[row] = Math.exp(SHARPNESS * cosines[row]);
      }
      if (cosines[row] > peak) peak = cosines[row];
      sum += sizes[place] * odds[row];
      total += sizes[place];
    }
    return { peak, mass: total && Math.log(sum / total) / SHARPNESS };
  }

  /** The level-2 classifier's logit, for the categories that it was trained on. */
  levelTwoLogit(category: number): number | undefined {
    const { levelTwo } = this.forkTree;
    const place = levelTwo.placeOf(category);
    if (place === undefined || !this.profile.vector) return undefined;
    this.#logits ??= levelTwo.logitsOf(this.profile.vector);
    return this.#logits[place];
  }

  /** Whether the page has every term of the category's name. */
  isNamed(category: number): boolean {
    const { terms } = this.forkTree.names.of(category);
    return terms.length > 0 && terms.every((term) => this.#weights.has(term));
  }

  /** The share of the name's terms that the page has, their weight there, and the cosine of their vectors. */
  name(category: number): { share: number; weight: number; similarity: number } {
    const { terms, rows, weights, length } = this.forkTree.names.of(category);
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
    for (let place = 0; words && place < rows.length; place++) {
      product += weights[place] * words.dot(rows[place], this.#workspace.probe);
    }
    return { share: found / (terms.length || 1), weight: Math.sqrt(squares), similarity: product / length };
  }
}
