import { type Candidate, type Junction, junctionAt } from "../lib/core/classify/candidates.ts";
import { type Profile, profilePage } from "../lib/core/classify/profile.ts";
import { Scorer } from "../lib/core/classify/scorer.ts";
import type { Index } from "../lib/core/index/open-index.ts";
import type { Stage } from "../lib/core/model/ranker.ts";
import { ROOT } from "../lib/core/tree/tree.ts";
import type { Example } from "./examples.ts";

/** The pages are few in topic, and the index has descriptions of many of them. */
const WEIGHTS: Record<Example["kind"], number> = {
  site: 1,
  page: 0.3,
  written: 1.5,
  keywords: 0,
  aligned: 0,
  ancestor: 0,
};
/** A walk starts from a top-level category only when an editor confines it to one, so such forks count this little. */
const TOP_LEVEL_WEIGHT = 0.1;
/** Every so many texts are also shown without their vector, as a page in another language is. */
const WITHOUT_VECTOR_EVERY = 5;

/** A fork on the way to a text's category, just as the classifier meets it. */
export interface LabelledFork extends Junction {
  /** For each candidate, whether it leads to a true category. */
  right: boolean[];
  weight: number;
}

/** A line of `forks.jsonl`, after the first, which names the features. `rows.py` declares the same. */
export interface ForkRow extends Pick<LabelledFork, "right" | "weight"> {
  stage: Stage;
  /** For each candidate, the fork's features and then its own. */
  features: number[][];
}

export function forkRowOf({ stage, features, candidates, right, weight }: LabelledFork): ForkRow {
  return {
    stage,
    features: candidates.map((candidate) => [...features, ...candidate.features]),
    right,
    weight,
  };
}

/** Every fork on the way to each English example's categories. */
export function* forksOf(index: Index, examples: readonly Example[]): Iterable<LabelledFork> {
  const { tree } = index;
  for (const [place, example] of examples.entries()) {
    const profile = profilePage(index, example.page);
    if (profile.language !== "en" || profile.terms.length === 0) continue;
    const views: Profile[] =
      place % WITHOUT_VECTOR_EVERY ? [profile] : [profile, { ...profile, vector: undefined }];
    const truth = example.categories.map((path) => tree.findNearest(path));
    // A model-written page is only known to belong in or below its category.
    const isExact = example.kind !== "written";
    const weight = WEIGHTS[example.kind];
    for (const view of views) {
      const scorer = new Scorer(index, view);
      yield* descend(scorer, ROOT, { truth, isExact, weight });
      for (const top of tree.childrenOf(ROOT)) {
        const below = truth.filter((category) => tree.holds(top, category));
        if (below.length > 0)
          yield* label(scorer, top, { truth: below, isExact, weight: weight * TOP_LEVEL_WEIGHT });
      }
    }
  }
}

interface Goal {
  /** The true categories in or below the fork. */
  truth: number[];
  isExact: boolean;
  weight: number;
}

function* descend(scorer: Scorer, fork: number, goal: Goal): Iterable<LabelledFork> {
  yield* label(scorer, fork, goal);
  const truthIn = (branch: number): number[] =>
    goal.truth.filter((each) => scorer.index.tree.holds(branch, each));
  const onward = scorer.forkTree.forkAt(fork).branches.filter((branch) => truthIn(branch).length > 0);
  for (const branch of onward) {
    yield* descend(scorer, branch, { ...goal, truth: truthIn(branch), weight: goal.weight / onward.length });
  }
}

/** The fork, unless it has nothing to teach. */
function label(scorer: Scorer, fork: number, { truth, isExact, weight }: Goal): LabelledFork[] {
  const junction = junctionAt(scorer, fork);
  const { candidates } = junction;
  const { branches } = scorer.forkTree.forkAt(fork);
  const ways = truth.map((category): Candidate["to"] => {
    const branch = branches.find((each) => scorer.index.tree.holds(each, category));
    if (branch === undefined) return "here";
    return candidates.some(({ to }) => to === branch) ? branch : "elsewhere";
  });
  const right = candidates.map(({ to }) => ways.includes(to) && (isExact || to !== "here"));
  return right.includes(true) && candidates.length > 1 ? [{ ...junction, right, weight }] : [];
}
