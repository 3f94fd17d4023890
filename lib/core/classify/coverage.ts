import type { Index } from "../index/open-index.ts";
import { softmax } from "../model/softmax.ts";
import { dot } from "../packed/vectors.ts";
import { cutPath } from "../tree/path.ts";
import { ROOT } from "../tree/tree.ts";
import { ForkTree } from "./fork-tree.ts";
import type { Profile } from "./profile.ts";

/** What an index lacks to answer for a page: the branch of its topic, or that of its language. */
export type Uncovered = "topic" | "language";

export const UNCOVERED_MESSAGES: Record<Uncovered, string> = {
  topic: "The index in use covers only some branches, and this seems to fit none of them.",
  language: "The index in use has no categories in this language.",
};

/**
 * A page fits none of an index's branches if all of them together have less chance than this. On the dev sets, an
 * index of one top category then turns away 19 in 20 pages of the others, and 3 in 20 of its own.
 */
const LEAST_CHANCE_COVERED = 0.1;

interface Coverage {
  /** For each level-2 category that the model knows, whether the index can answer for it. */
  isCovered: boolean[];
  /** Most of its branches lie under top categories that the model has never heard of. */
  hasOwnNames: boolean;
}

const coverages = new WeakMap<Index, Coverage>();

/**
 * The chance that a page belongs in any of the index's branches, if that is too small for an answer.
 * The ranker only compares the branches that are there, but the level-2 classifier knows the missing ones too.
 */
export function chanceIfUncovered(index: Index, { vector }: Profile): number | undefined {
  const { isCovered, hasOwnNames } = coverageOf(index);
  if (!vector || hasOwnNames || isCovered.every(Boolean)) return undefined;
  const chances = softmax([...index.model.levelTwoWeights.values()].map((row) => dot(row, vector)));
  const chance = chances.reduce((sum, each, place) => (isCovered[place] ? sum + each : sum), 0);
  return chance < LEAST_CHANCE_COVERED ? chance : undefined;
}

/** The branch for a page's language. An index with names of its own does not sort by language unless it has that branch. */
export function languageBranchOf(index: Index, { language }: Pick<Profile, "language">): string | undefined {
  const branch = index.rules.branchOfLanguage(language);
  const isIgnored = branch && coverageOf(index).hasOwnNames && index.tree.find(branch) === undefined;
  return isIgnored ? undefined : branch;
}

/** Whether a language has a branch, but the index has no sites below it. A newer directory would. */
export function lacksCategoriesIn(index: Index, profile: Profile): boolean {
  const branch = languageBranchOf(index, profile);
  if (branch === undefined) return false;
  const category = index.tree.find(branch);
  return category === undefined || index.tree.sites[category] === index.tree.listings[category];
}

export function uncoveredOf(index: Index, profile: Profile): Uncovered | undefined {
  const branch = languageBranchOf(index, profile);
  if (branch === undefined) return chanceIfUncovered(index, profile) === undefined ? undefined : "topic";
  const { tree } = index;
  const nearest = tree.findNearest(branch);
  // An index of one level has merged the languages into their root.
  const isMerged = nearest !== ROOT && tree.ends[nearest] === nearest + 1;
  return isMerged || tree.pathOf(nearest) === branch ? undefined : "language";
}

function coverageOf(index: Index): Coverage {
  let coverage = coverages.get(index);
  if (coverage) return coverage;
  const known = [...index.model.levelTwoWeights.keys()];
  const knownTops = new Set(known.map((path) => cutPath(path, 1)));
  const { branches } = ForkTree.of(index).forkAt(ROOT);
  const paths = branches.map((branch) => index.tree.pathOf(branch));
  // A branch that the model does not know may be a renamed one, so it stands for its whole top category.
  const covered = new Set(
    paths.map((path) => (index.model.levelTwoWeights.has(path) ? path : cutPath(path, 1))),
  );
  const strangers = paths.filter((path) => !knownTops.has(cutPath(path, 1)));
  coverage = {
    isCovered: known.map((path) => covered.has(path) || covered.has(cutPath(path, 1))),
    hasOwnNames: strangers.length > 0 && strangers.length >= paths.length / 2,
  };
  coverages.set(index, coverage);
  return coverage;
}
