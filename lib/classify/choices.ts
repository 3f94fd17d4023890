import { ROOT } from "../taxonomy/tree.ts";
import type { BranchScores, Match } from "./match.ts";
import { type Effort, shortlist, THOROUGH } from "./shortlist.ts";

/** What the ranker is told of a choice, in the order of its inputs. */
export interface Features {
  isHere: number;
  isElsewhere: number;
  isLeaf: number;
  isRegional: number;
  depth: number;
  /** Logs of the choice's sites, and of their share of the fork's. */
  size: number;
  share: number;
  /** See `Match` for this and the scores below. */
  keywords: number;
  best: number;
  lift: number;
  hasSense: number;
  sense: number;
  peak: number;
  mass: number;
  hasHead: number;
  /** How far the head's logit lies below the highest. */
  head: number;
  nameShare: number;
  nameWeight: number;
  nameSense: number;
  /** Of the fork: its own scores, the highest among its branches, and the log of the page's terms. */
  forkKeywords: number;
  forkSense: number;
  topBest: number;
  topLift: number;
  topSense: number;
  topPeak: number;
  terms: number;
}

/** A branch to follow; or "here", the fork's own category; or "elsewhere", the branches left off the shortlist. */
export interface Choice {
  to: number | "here" | "elsewhere";
  features: Features;
}

interface Candidate extends BranchScores {
  category: number;
  peak: number;
  mass: number;
  sense: number | undefined;
  head: number | undefined;
}

/** The choices at a fork: a shortlist of its branches, which always has those on the way to `wanted` categories. */
export function choicesAt(
  match: Match,
  fork: number,
  effort: Effort = THOROUGH,
  wanted: readonly number[] = [],
): Choice[] {
  const { tree } = match.index;
  const { branches, listings } = match.outline.forkAt(fork);
  const listed = shortlist(match, fork, effort, wanted).map((category): Candidate => {
    const { best, lift } = match.branch(category);
    const { peak, mass } = match.landmarks(category);
    return { category, best, lift, peak, mass, sense: match.sense(category), head: match.head(category) };
  });

  const highest = (score: (each: Candidate) => number | undefined): number =>
    listed.reduce((top, each) => Math.max(top, score(each) ?? 0), 0);
  const topHead = highest(({ head }) => head);
  const [forkKeywords, forkSense] = [match.keywords(fork), match.sense(fork) ?? 0];
  const [topBest, topLift, topSense] = [
    highest(({ best }) => best),
    highest(({ lift }) => lift),
    highest(({ sense }) => sense),
  ];
  const topPeak = highest(({ peak }) => peak);
  const terms = Math.log1p(match.profile.terms.length);
  const forkSites = tree.sites[fork] + 1;

  function choice(to: Choice["to"], sites: number, own?: Candidate): Choice {
    const category = own?.category ?? fork;
    const name = own && match.name(category);
    const features: Features = {
      isHere: Number(to === "here"),
      isElsewhere: Number(to === "elsewhere"),
      isLeaf: Number(tree.ends[category] === category + 1),
      isRegional: Number(match.outline.isRegional(category)),
      depth: Math.min(tree.depths[fork], 7),
      size: Math.log1p(sites),
      share: Math.log((sites + 0.1) / forkSites),
      keywords: own ? match.keywords(category) : 0,
      best: own?.best ?? 0,
      lift: own?.lift ?? 0,
      hasSense: Number(own?.sense !== undefined),
      sense: own?.sense ?? 0,
      peak: own?.peak ?? 0,
      mass: own?.mass ?? 0,
      hasHead: Number(own?.head !== undefined),
      head: (own?.head ?? topHead) - topHead,
      nameShare: name?.share ?? 0,
      nameWeight: name?.weight ?? 0,
      nameSense: name?.sense ?? 0,
      forkKeywords,
      forkSense,
      topBest,
      topLift,
      topSense,
      topPeak,
      terms,
    };
    return { to, features };
  }

  const choices = listed.map((each) => choice(each.category, tree.sites[each.category], each));
  // A deep category that lists nothing only sorts its children. Of Regional, an index may have just scraps.
  const takesSites = listings > 0 || tree.depths[fork] <= 2 || match.outline.isRegional(fork);
  if (fork !== ROOT && takesSites) choices.push(choice("here", listings));
  if (listed.length < branches.length) {
    const sitesOf = (some: number[]): number => some.reduce((sum, category) => sum + tree.sites[category], 0);
    choices.push(choice("elsewhere", sitesOf(branches) - sitesOf(listed.map(({ category }) => category))));
  }
  return choices;
}
