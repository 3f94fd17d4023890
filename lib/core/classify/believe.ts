import type { Index } from "../index/open-index.ts";
import { isWithin } from "../tree/path.ts";
import { type Belief, beliefOf, mixBeliefs, scaled } from "./belief.ts";
import { chanceIfUncovered, languageBranchOf } from "./coverage.ts";
import { descend } from "./descend.ts";
import { Guide } from "./guide.ts";
import { LanguageBranch } from "./language-branch.ts";
import { inEnglish, type Profile } from "./profile.ts";
import { Scorer } from "./scorer.ts";
import { type Effort, QUICK, THOROUGH } from "./shortlist.ts";

/** The chance that a page in another language belongs in that language's branch. The rest is for a wrong guess. */
const LANGUAGE_BRANCH_CHANCE = 0.92;

export interface BelieveOptions {
  /** Consider only this category and those below it. */
  within?: string;
  /** Paths whose chances are wanted even if they are too unlikely to be named otherwise. */
  including?: readonly string[];
}

export type Revision = (english: Belief) => Belief;

/** Where a page belongs, going by its content. */
export function believe(index: Index, profile: Profile, options: BelieveOptions = {}): Belief {
  return believeWith(THOROUGH, index, profile, options);
}

/**
 * The same for one of many, such as a page's links: quicker, as it follows only the likelier branches.
 * `revise` may change what the English tree says, before a language's branch follows it.
 */
export function believeQuickly(index: Index, profile: Profile, revise?: Revision): Belief {
  return believeWith(QUICK, index, profile, {}, revise);
}

/** A text's belief, from where it belongs in its language's branch and where it would in English. */
export function joinLanguages(own: Belief, english: Belief): Belief {
  return mixBeliefs([
    [own, LANGUAGE_BRANCH_CHANCE],
    [english, 1 - LANGUAGE_BRANCH_CHANCE],
  ]);
}

function believeWith(
  effort: Effort,
  index: Index,
  profile: Profile,
  options: BelieveOptions,
  revise: Revision = (english) => english,
): Belief {
  const { tree, rules } = index;
  const { within, including = [] } = options;
  const wanted = including.map((path) => tree.findNearest(path));

  function walk(path: string, seen: Profile, branch?: LanguageBranch, guide?: Guide): Belief {
    const top = tree.find(path);
    if (top === undefined || (seen.terms.length === 0 && !seen.vector)) return beliefOf([[path, 1]]);
    const scorer = new Scorer(index, seen, branch?.forkTree);
    return descend(scorer, top, effort, [...wanted, ...(guide?.likely(effort.least) ?? [])], guide);
  }

  if (within && rules.languageOfPath(within) === "en") return walk(within, inEnglish(profile));
  const ownBranch = languageBranchOf(index, profile);
  if (within && !(ownBranch && isWithin(within, ownBranch))) return walk(within, profile);
  const english = revise(walk("", inEnglish(profile)));
  if (!ownBranch) return scaled(english, chanceIfUncovered(index, profile));
  const branch = profile.vector && LanguageBranch.of(index, profile.language);
  const own = walk(within || ownBranch, profile, branch, branch && new Guide(tree, branch, english));
  return within ? own : joinLanguages(own, english);
}
