import { CANDIDATE_FEATURES, type CandidateFeatures, type ForkFeatures } from "../model/features.ts";
import type { Stage } from "../model/ranker.ts";
import { sizeOf, sizesAt } from "../tree/size.ts";
import { ROOT } from "../tree/tree.ts";
import type { Scorer } from "./scorer.ts";
import { type Effort, shortlist, THOROUGH } from "./shortlist.ts";

const NO_SCORES = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] as const;

/** A branch to follow; or "here", the fork's own category; or "elsewhere", the branches left off the shortlist. */
export interface Candidate {
  to: number | "here" | "elsewhere";
  features: CandidateFeatures;
}

/** A fork as one page meets it. */
export interface Junction {
  /** Which of the ranker's networks decides it. */
  stage: Stage;
  features: ForkFeatures;
  candidates: Candidate[];
}

/** The candidates at a fork: a shortlist of its branches, which always has those on the way to `wanted` categories. */
export function junctionAt(
  scorer: Scorer,
  fork: number,
  effort: Effort = THOROUGH,
  wanted: readonly number[] = [],
): Junction {
  const { tree } = scorer.index;
  const { branches, listings } = scorer.forkTree.forkAt(fork);
  const { all, own } = sizesAt(tree, fork, listings);
  // The level-2 network has learned how often each branch is right at the size that its listings give it.
  const sitesIn = (branch: number): number => (fork === ROOT && tree.sites[branch]) || sizeOf(tree, branch);
  const listed = shortlist(scorer, fork, effort, wanted);
  const topLogit = listed.reduce((top, branch) => Math.max(top, scorer.levelTwoLogit(branch) ?? 0), 0);
  const candidateAt = (to: Candidate["to"], sites: number): Candidate =>
    candidateOf(scorer, fork, to, sites, all, topLogit);
  const candidates = listed.map((branch) => candidateAt(branch, sitesIn(branch)));
  const top = (name: (typeof CANDIDATE_FEATURES)[number]): number => {
    const place = CANDIDATE_FEATURES.indexOf(name);
    return candidates.reduce((most, { features }) => Math.max(most, features[place]), 0);
  };
  // biome-ignore format: rows by meaning
  const features = [
    Math.min(tree.depths[fork], 7), scorer.keywords(fork), scorer.similarity(fork) ?? 0,
    top("best"), top("lift"), top("similarity"), top("peak"),
    Math.log1p(scorer.profile.terms.length),
  ] as const;

  // A deep category that lists nothing only sorts its children. Of Regional, an index may have just scraps.
  const takesSites = own > 0 || tree.depths[fork] <= 2 || scorer.forkTree.isRegional(fork);
  if (fork !== ROOT && takesSites) candidates.push(candidateAt("here", own));
  if (listed.length < branches.length) {
    const sitesOf = (some: number[]): number => some.reduce((sum, category) => sum + sitesIn(category), 0);
    candidates.push(candidateAt("elsewhere", sitesOf(branches) - sitesOf(listed)));
  }
  return { stage: scorer.forkTree.stageAt(fork), features, candidates };
}

function candidateOf(
  scorer: Scorer,
  fork: number,
  to: Candidate["to"],
  sites: number,
  forkSites: number,
  topLogit: number,
): Candidate {
  const { tree } = scorer.index;
  const category = typeof to === "number" ? to : fork;
  const isLeaf = Number(tree.ends[category] === category + 1);
  const isRegional = Number(scorer.forkTree.isRegional(category));
  const size = Math.log1p(sites);
  const share = Math.log((sites + 0.1) / (forkSites + 1));
  if (typeof to !== "number") {
    const isHere = Number(to === "here");
    return { to, features: [isHere, 1 - isHere, isLeaf, isRegional, size, share, ...NO_SCORES] };
  }
  const { best, lift } = scorer.branch(to);
  const { peak, mass } = scorer.largestDescendants(to);
  const similarity = scorer.similarity(to);
  const logit = scorer.levelTwoLogit(to);
  const name = scorer.name(to);
  // biome-ignore format: rows as in `CANDIDATE_FEATURES`
  const features = [
    0, 0, isLeaf, isRegional, size, share,
    scorer.keywords(to), best, lift,
    Number(similarity !== undefined), similarity ?? 0, peak, mass,
    Number(logit !== undefined), (logit ?? topLogit) - topLogit,
    name.share, name.weight, name.similarity,
  ] as const;
  return { to, features };
}
