import { worldBranchOf } from "../directory/languages.ts";
import type { Index } from "../index/open-index.ts";
import { ROOT } from "../taxonomy/tree.ts";
import { type Belief, beliefOf, mixBeliefs } from "./belief.ts";
import type { Profile } from "./profile.ts";

export interface BelieveOptions {
  /** Consider only this category and those below it. */
  within?: string;
  /** Paths whose chances are wanted even if they are too unlikely to be named otherwise. */
  including?: readonly string[];
}

/** Where a page belongs, going by its content. */
export function believe(index: Index, profile: Profile, options: BelieveOptions = {}): Belief {
  const { tree } = index;
  const branch = options.within ?? worldBranchOf(profile.language) ?? "";
  const top = tree.find(branch);
  if (top === undefined)
    return mixBeliefs([
      [beliefOf([[branch, 1]]), 0.9],
      [score(index, profile, ROOT, []), 0.1],
    ]);
  return score(index, profile, top, options.including ?? []);
}

/** The same for many profiles, such as a page's links. */
export function believeEach(
  index: Index,
  profiles: readonly Profile[],
  options: BelieveOptions = {},
): Belief[] {
  return profiles.map((profile) => believe(index, profile, options));
}

function score(
  { tree, keywords }: Index,
  profile: Profile,
  top: number,
  including: readonly string[],
): Belief {
  if (profile.terms.length === 0) return top === ROOT ? new Map() : beliefOf([[tree.pathOf(top), 1]]);
  const scores = new Float32Array(tree.size);
  for (const { id, weight } of profile.terms) keywords.addScores(id, weight, scores);
  const exact = new Float64Array(tree.size);
  const world = top === ROOT ? tree.find("World") : undefined;
  let total = 0;
  for (let c = Math.max(1, top); c < tree.ends[top]; c++) {
    if (c === world) c = tree.ends[c] - 1;
    else {
      if (c !== top && tree.depths[c] > 1) scores[c] = 0.4 * scores[c] + 0.6 * scores[tree.parents[c]];
      exact[c] = Math.exp(60 * scores[c] + 0.6 * Math.log(tree.listings[c] + 1));
      total += exact[c];
    }
  }
  const within = exact.slice();
  for (let c = tree.ends[top] - 1; c > 0; c--) within[tree.parents[c]] += within[c];
  const belief: Belief = new Map();
  const name = (c: number): void => {
    belief.set(tree.pathOf(c), { exact: exact[c] / total, within: within[c] / total });
  };
  for (let c = 1; c < tree.size; c++) if (within[c] > total * 0.0007) name(c);
  for (const path of including) for (const c of tree.lineageOf(tree.findNearest(path))) name(c);
  return belief;
}
