import { CHOICE_FEATURES, FORK_FEATURES, type Junction } from "./choices.ts";
import fitted from "./ranker.json" with { type: "json" };

/** `levelTwo` chooses among the level-2 categories, and `deeper` at every fork below them. */
export type Stage = "levelTwo" | "deeper";

/**
 * A network of one hidden layer that scores a choice. `tools/ranker.py` fits it.
 * The first unit is linear, and the others rectified. The weights lie unit after unit, each in the features' order.
 */
interface Network {
  biases: Float64Array;
  forkWeights: Float64Array;
  choiceWeights: Float64Array;
  outputs: Float64Array;
}

const NETWORKS = { levelTwo: networkOf("levelTwo"), deeper: networkOf("deeper") };

function networkOf(stage: Stage): Network {
  const { units, outputs } = fitted[stage];
  const weightsOf = (names: readonly string[]): Float64Array =>
    new Float64Array(units.flatMap((unit) => names.map((name) => unit[1 + fitted.features.indexOf(name)])));
  return {
    biases: Float64Array.from(units, ([bias]) => bias),
    forkWeights: weightsOf(FORK_FEATURES),
    choiceWeights: weightsOf(CHOICE_FEATURES),
    outputs: new Float64Array(outputs),
  };
}

/** Each choice's logit. */
export function rank(stage: Stage, { features, choices }: Junction): number[] {
  const { biases, forkWeights, choiceWeights, outputs } = NETWORKS[stage];
  const shared = biases.map((bias, unit) => bias + sumAt(unit, forkWeights, features));
  return choices.map((choice) => {
    let logit = 0;
    for (let unit = 0; unit < outputs.length; unit++) {
      const sum = shared[unit] + sumAt(unit, choiceWeights, choice.features);
      if (unit === 0 || sum > 0) logit += outputs[unit] * sum;
    }
    return logit;
  });
}

function sumAt(unit: number, weights: Float64Array, inputs: readonly number[]): number {
  let sum = 0;
  for (let place = 0, at = unit * inputs.length; place < inputs.length; place++)
    sum += weights[at++] * inputs[place];
  return sum;
}

/** Plain loops, as a page of links sends it half a million logits. */
export function softmax(logits: readonly number[]): number[] {
  const chances = logits.slice();
  let top = Number.NEGATIVE_INFINITY;
  let total = 0;
  for (const logit of logits) if (logit > top) top = logit;
  for (let place = 0; place < chances.length; place++) {
    chances[place] = Math.exp(logits[place] - top);
    total += chances[place];
  }
  for (let place = 0; place < chances.length; place++) chances[place] /= total;
  return chances;
}
