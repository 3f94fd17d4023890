import { type Belief, beliefOf } from "../../classify/belief.ts";
import type { Profile } from "../../classify/profile.ts";
import type { Opinion } from "../../extension/opinion.ts";
import { lineageOf, readable } from "../../taxonomy/path.ts";
import type { Learning } from "./learned-keywords.ts";

export const P = { NOISE: 0.1, EVEN: 0.3, POWER: 3, BRANCH: 10, BN: 0.05 };
/** A pull of less weight than this seldom changes the first suggestion, and gets no note. */
const WORTH_A_NOTE = 0.25;

type Pull = readonly [path: string, weight: number];

/** What corrections say of a page that was not itself corrected. */
export function followCorrections(
  learning: Learning,
  profile: Profile,
  content: Belief,
): Opinion | undefined {
  const direct = pullsOfCategories(learning.own.likenessTo(profile));
  const pulls = [...direct, ...pullsOfBranches(learning.branches.likenessTo(profile), content)];
  const weight = pulls.reduce((sum, [, each]) => sum + each, 0);
  if (weight === 0) return undefined;
  const [strongest] = direct.filter(([, each]) => each >= WORTH_A_NOTE).sort((a, b) => b[1] - a[1]);
  return {
    belief: beliefOf(pulls.map(([path, each]) => [path, each / weight])),
    weight,
    note: strongest && `It is like what you corrected to ${readable(strongest[0])}.`,
  };
}

/** A page that is much like those corrected to a category goes there, whatever the index makes of it. */
function pullsOfCategories(likenesses: Map<string, number>): Pull[] {
  return [...likenesses]
    .filter(([, likeness]) => likeness > P.NOISE)
    .map(([path, likeness]) => [path, ((likeness - P.NOISE) / (P.EVEN - P.NOISE)) ** P.POWER]);
}

/** A fainter likeness tells the branch but not the category, so it lifts what the content finds in that branch. */
function pullsOfBranches(likenesses: Map<string, number>, content: Belief): Pull[] {
  if (likenesses.size === 0) return [];
  return [...content].flatMap(([path, { exact }]): Pull[] => {
    const likeness = Math.max(...lineageOf(path).map((branch) => likenesses.get(branch) ?? 0));
    return likeness > P.BN ? [[path, exact * P.BRANCH * (likeness - P.BN)]] : [];
  });
}
