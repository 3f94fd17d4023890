import { ROOT } from "../taxonomy/tree.ts";
import type { Match } from "./match.ts";
import { type Effort, shortlist, THOROUGH } from "./shortlist.ts";

/** What the ranker is told of a fork: its depth, its own scores, its branches' highest, and the log of the page's terms. */
// biome-ignore format: a list
export const FORK_FEATURES = [
  "depth", "forkKeywords", "forkSense", "topBest", "topLift", "topSense", "topPeak", "terms",
] as const;

/**
 * What it is told of each choice there. `size` and `share` are logs of the choice's sites and of their share
 * of the fork's; `head` is how far the head's logit lies below the highest. `Match` describes the scores.
 */
// biome-ignore format: rows as in `choiceOf`
export const CHOICE_FEATURES = [
  "isHere", "isElsewhere", "isLeaf", "isRegional", "size", "share",
  "keywords", "best", "lift",
  "hasSense", "sense", "peak", "mass",
  "hasHead", "head",
  "nameShare", "nameWeight", "nameSense",
] as const;

/** A number for each name. Objects would read better, but the ranker would look up every field of hundreds by name. */
type Values<Names> = { readonly [Place in keyof Names]: number };

const NO_SCORES = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] as const;

/** A branch to follow; or "here", the fork's own category; or "elsewhere", the branches left off the shortlist. */
export interface Choice {
  to: number | "here" | "elsewhere";
  features: Values<typeof CHOICE_FEATURES>;
}

/** A fork as one page meets it. */
export interface Junction {
  features: Values<typeof FORK_FEATURES>;
  choices: Choice[];
}

/** The choices at a fork: a shortlist of its branches, which always has those on the way to `wanted` categories. */
export function junctionAt(
  match: Match,
  fork: number,
  effort: Effort = THOROUGH,
  wanted: readonly number[] = [],
): Junction {
  const { tree } = match.index;
  const { branches, listings } = match.outline.forkAt(fork);
  const listed = shortlist(match, fork, effort, wanted);
  const topHead = listed.reduce((top, branch) => Math.max(top, match.head(branch) ?? 0), 0);
  const choices = listed.map((branch) => choiceOf(match, fork, branch, tree.sites[branch], topHead));
  const top = (name: (typeof CHOICE_FEATURES)[number]): number => {
    const place = CHOICE_FEATURES.indexOf(name);
    return choices.reduce((most, { features }) => Math.max(most, features[place]), 0);
  };
  // biome-ignore format: rows by meaning
  const features = [
    Math.min(tree.depths[fork], 7), match.keywords(fork), match.sense(fork) ?? 0,
    top("best"), top("lift"), top("sense"), top("peak"),
    Math.log1p(match.profile.terms.length),
  ] as const;

  // A deep category that lists nothing only sorts its children. Of Regional, an index may have just scraps.
  const takesSites = listings > 0 || tree.depths[fork] <= 2 || match.outline.isRegional(fork);
  if (fork !== ROOT && takesSites) choices.push(choiceOf(match, fork, "here", listings, topHead));
  if (listed.length < branches.length) {
    const sitesOf = (some: number[]): number => some.reduce((sum, category) => sum + tree.sites[category], 0);
    choices.push(choiceOf(match, fork, "elsewhere", sitesOf(branches) - sitesOf(listed), topHead));
  }
  return { features, choices };
}

function choiceOf(match: Match, fork: number, to: Choice["to"], sites: number, topHead: number): Choice {
  const { tree } = match.index;
  const category = typeof to === "number" ? to : fork;
  const isLeaf = Number(tree.ends[category] === category + 1);
  const isRegional = Number(match.outline.isRegional(category));
  const size = Math.log1p(sites);
  const share = Math.log((sites + 0.1) / (tree.sites[fork] + 1));
  if (typeof to !== "number") {
    const isHere = Number(to === "here");
    return { to, features: [isHere, 1 - isHere, isLeaf, isRegional, size, share, ...NO_SCORES] };
  }
  const { best, lift } = match.branch(to);
  const { peak, mass } = match.landmarks(to);
  const sense = match.sense(to);
  const head = match.head(to);
  const name = match.name(to);
  // biome-ignore format: rows as in `CHOICE_FEATURES`
  const features = [
    0, 0, isLeaf, isRegional, size, share,
    match.keywords(to), best, lift,
    Number(sense !== undefined), sense ?? 0, peak, mass,
    Number(head !== undefined), (head ?? topHead) - topHead,
    name.share, name.weight, name.sense,
  ] as const;
  return { to, features };
}
