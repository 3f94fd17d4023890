import type { Features } from "./choices.ts";
import fitted from "./ranker.json" with { type: "json" };

/**
 * A network of one hidden layer that scores a choice. `tools/ranker.py` fits it.
 * Each unit is a bias, then a weight for each feature. The first unit is linear, and the others rectified.
 */
interface Network {
  units: number[][];
  outputs: number[];
}

/** `levelTwo` chooses among the level-2 categories, and `deeper` at every fork below them. */
export type Stage = "levelTwo" | "deeper";

const FEATURES = fitted.features as (keyof Features)[];
const inputs = new Float64Array(FEATURES.length);

/** A choice's logit. */
export function rank(stage: Stage, features: Features): number {
  const { units, outputs }: Network = fitted[stage];
  for (let place = 0; place < inputs.length; place++) inputs[place] = features[FEATURES[place]];
  let logit = 0;
  for (let unit = 0; unit < units.length; unit++) {
    const weights = units[unit];
    let sum = weights[0];
    for (let place = 0; place < inputs.length; place++) sum += weights[place + 1] * inputs[place];
    if (unit === 0 || sum > 0) logit += outputs[unit] * sum;
  }
  return logit;
}

export function softmax(logits: number[]): number[] {
  const top = Math.max(...logits);
  const odds = logits.map((logit) => Math.exp(logit - top));
  const total = odds.reduce((sum, each) => sum + each, 0);
  return odds.map((each) => each / total);
}
