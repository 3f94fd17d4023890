import { type Belief, beliefOf } from "../classify/belief.ts";
import type { Profile } from "../classify/profile.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { lineageOf, readablePath } from "../tree/path.ts";
import type { Learning } from "./learned-keywords.ts";

// A likeness is a cosine. These were chosen by replaying six different halves of `homepages` as corrections.
const CHANCE_LIKENESS = 0.15;
/** At this likeness, a corrected category is as likely as all that the content suggests. */
const DECIDING_LIKENESS = 0.45;
const STEEPNESS = 3;
/** A branch has more keywords than one category in it, so a page's likeness to it is lower. */
const CHANCE_BRANCH_LIKENESS = 0.08;
/** A branch's chances grow by this factor for each unit of likeness. */
const BRANCH_LIFT = 20;
/** Beside 1 for the content. Likeness stays far below what the user says of this very URL. */
const MOST_WEIGHT = 20;
/** A category with lower odds than these seldom comes first, gets no note, and is only a hint. */
const ODDS_WORTH_A_NOTE = 0.25;

type Pull = readonly [path: string, weight: number];

/** What corrections say of a page that was not itself corrected. */
export function followCorrections(
  learning: Learning,
  profile: Profile,
  content: Belief,
): Evidence | undefined {
  const odds = oddsOfCategories(learning.own.likenessTo(profile));
  const lifts = liftsOfBranches(learning.branches.likenessTo(profile), content);
  // The odds are against the lifted content, or a correction to a near miss's neighbour would lift the miss.
  const lifted = 1 + sumOf(lifts);
  const pulls = [...odds.map(([path, each]): Pull => [path, each * lifted]), ...lifts];
  const total = sumOf(pulls);
  if (total === 0) return undefined;
  const [strongest] = odds.filter(([, each]) => each >= ODDS_WORTH_A_NOTE).sort((a, b) => b[1] - a[1]);
  return {
    belief: beliefOf(pulls.map(([path, each]) => [path, each / total])),
    weight: Math.min(total, MOST_WEIGHT),
    isHint: !strongest,
    note: strongest && `It is like what you corrected to ${readablePath(strongest[0])}.`,
  };
}

/** A page that is much like those corrected to a category goes there, whatever the index makes of it. */
function oddsOfCategories(likenesses: Map<string, number>): Pull[] {
  return [...likenesses]
    .filter(([, likeness]) => likeness > CHANCE_LIKENESS)
    .map(([path, likeness]) => [
      path,
      ((likeness - CHANCE_LIKENESS) / (DECIDING_LIKENESS - CHANCE_LIKENESS)) ** STEEPNESS,
    ]);
}

/** A fainter likeness tells the branch but not the category, so it lifts what the content finds in that branch. */
function liftsOfBranches(likenesses: Map<string, number>, content: Belief): Pull[] {
  if (likenesses.size === 0) return [];
  return [...content].flatMap(([path, { exact }]): Pull[] => {
    const excess =
      Math.max(...lineageOf(path).map((branch) => likenesses.get(branch) ?? 0)) - CHANCE_BRANCH_LIKENESS;
    return excess > 0 ? [[path, exact * BRANCH_LIFT * excess]] : [];
  });
}

function sumOf(pulls: Pull[]): number {
  return pulls.reduce((sum, [, weight]) => sum + weight, 0);
}
