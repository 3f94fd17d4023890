import type { Index } from "../index/open-index.ts";
import { dot } from "../index/vectors.ts";
import { Outline } from "./outline.ts";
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

/** One page held against the index. Use it before making the next, which takes over its scores. */
export class Match {
  readonly index: Index;
  readonly outline: Outline;
  readonly profile: Profile;
  readonly #weights: Map<string, number>;

  constructor(index: Index, profile: Profile) {
    this.index = index;
    this.outline = Outline.of(index);
    this.profile = profile;
    this.#weights = new Map(profile.terms.map(({ term, weight }) => [term, weight]));
    // The ranker was fitted on cosines, whichever normaliser the index has.
    const length = Math.hypot(...this.#weights.values());
    this.outline.scores.fill(0);
    this.outline.cosines.fill(Number.NaN);
    for (const { id, weight } of profile.terms)
      index.keywords.addScores(id, weight / length, this.outline.scores);
  }

  /** The cosine of the page's terms and the category's keyword set. */
  keywords(category: number): number {
    return this.outline.scores[category];
  }

  branch(category: number): BranchScores {
    const { sites, listings, ends } = this.index.tree;
    const { scores } = this.outline;
    let best = 0;
    let gain = 0;
    for (let each = category, end = ends[category]; each < end; each++) {
      const score = scores[each];
      if (score < NEGLIGIBLE_SCORE) continue;
      const damped = (score * (sites[each] + 1)) / (sites[each] + 1 + DOUBTED_SITES);
      if (damped > best) best = damped;
      gain += (listings[each] + 0.5) * (Math.exp(SHARPNESS * damped) - 1);
    }
    return { best, lift: Math.log1p(gain / (sites[category] + 1)) };
  }

  /** The cosine of the page's vector and the category's, if both have one. */
  sense(category: number): number | undefined {
    const categories = this.index.vectors?.categories;
    const row = categories?.rowOf(category);
    return this.profile.vector && row !== undefined ? categories?.dot(row, this.profile.vector) : undefined;
  }

  /** How the vectors of a branch's landmarks match the page's: the best cosine, and a soft maximum by size. */
  landmarks(branch: number): { peak: number; mass: number } {
    const { vector } = this.profile;
    const categories = this.index.vectors?.categories;
    let peak = 0;
    let odds = 0;
    let sizes = 0;
    if (!vector || !categories) return { peak, mass: 0 };
    const { cosines } = this.outline;
    for (const { row, sites } of this.outline.landmarksOf(branch)) {
      if (Number.isNaN(cosines[row])) cosines[row] = categories.dot(row, vector);
      const cosine = cosines[row];
      if (cosine > peak) peak = cosine;
      odds += Math.sqrt(sites + 1) * Math.exp(SHARPNESS * cosine);
      sizes += Math.sqrt(sites + 1);
    }
    return { peak, mass: sizes && Math.log(odds / sizes) / SHARPNESS };
  }

  /** The head's logit, for the level-2 categories that the word vectors were trained on. */
  head(category: number): number | undefined {
    const head = this.outline.headOf(category);
    return head && this.profile.vector && dot(head, this.profile.vector);
  }

  /** The share of the name's terms that the page has, their weight there, and the cosine of their vectors. */
  name(category: number): { share: number; weight: number; sense: number } {
    const { terms, rows, length } = this.outline.nameOf(category);
    const { vector } = this.profile;
    const found = terms.flatMap((term) => this.#weights.get(term) ?? []);
    let product = 0;
    if (vector) for (const row of rows) product += this.index.vectors?.words.dot(row, vector) ?? 0;
    return {
      share: found.length / (terms.length || 1),
      weight: Math.hypot(...found),
      sense: product / length,
    };
  }
}
