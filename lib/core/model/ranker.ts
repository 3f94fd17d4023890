import * as v from "valibot";
import { CANDIDATE_FEATURES, type CandidateFeatures, FORK_FEATURES, type ForkFeatures } from "./features.ts";

/** `levelTwo` chooses among the level-2 categories, and `deeper` at every fork below them. */
export const STAGES = ["levelTwo", "deeper"] as const;
export type Stage = (typeof STAGES)[number];

export const FEATURES: readonly string[] = [...FORK_FEATURES, ...CANDIDATE_FEATURES];

/** Each of a stage's `units` is a bias, and then a weight for each of `features`. */
export const RankerSchema = v.object({
  features: v.pipe(
    v.array(v.string()),
    v.check((names) => names.toSorted().join() === FEATURES.toSorted().join()),
  ),
  ...v.entriesFromList(
    STAGES,
    v.object({
      units: v.array(v.pipe(v.array(v.number()), v.length(1 + FEATURES.length))),
      outputs: v.array(v.number()),
    }),
  ),
});

export type RankerWeights = v.InferOutput<typeof RankerSchema>;

/**
 * A network of one hidden layer. The first unit is linear, and the others rectified.
 * The weights lie unit after unit, each in the features' order.
 */
interface Network {
  biases: Float64Array;
  forkWeights: Float64Array;
  candidateWeights: Float64Array;
  outputs: Float64Array;
}

/** Scores the ways on from a fork, with a small network for each stage. `training/ranker.py` fits them. */
export class Ranker {
  readonly #networks: Record<Stage, Network>;

  constructor(weights: RankerWeights) {
    this.#networks = { levelTwo: networkOf(weights, "levelTwo"), deeper: networkOf(weights, "deeper") };
  }

  /** Each candidate's logit. */
  logitsOf(
    stage: Stage,
    fork: ForkFeatures,
    candidates: readonly { features: CandidateFeatures }[],
  ): number[] {
    const { biases, forkWeights, candidateWeights, outputs } = this.#networks[stage];
    const shared = biases.map((bias, unit) => bias + sumAt(unit, forkWeights, fork));
    return candidates.map(({ features }) => {
      let logit = 0;
      for (let unit = 0; unit < outputs.length; unit++) {
        const sum = shared[unit] + sumAt(unit, candidateWeights, features);
        if (unit === 0 || sum > 0) logit += outputs[unit] * sum;
      }
      return logit;
    });
  }
}

function networkOf(weights: RankerWeights, stage: Stage): Network {
  const { units, outputs } = weights[stage];
  const weightsOf = (names: readonly string[]): Float64Array =>
    new Float64Array(units.flatMap((unit) => names.map((name) => unit[1 + weights.features.indexOf(name)])));
  return {
    biases: Float64Array.from(units, ([bias]) => bias),
    forkWeights: weightsOf(FORK_FEATURES),
    candidateWeights: weightsOf(CANDIDATE_FEATURES),
    outputs: new Float64Array(outputs),
  };
}

function sumAt(unit: number, weights: Float64Array, inputs: readonly number[]): number {
  let sum = 0;
  for (let place = 0, at = unit * inputs.length; place < inputs.length; place++)
    sum += weights[at++] * inputs[place];
  return sum;
}
