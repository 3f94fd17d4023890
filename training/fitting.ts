import { sumOf } from "../lib/core/text/sums.ts";

/** The values that are tried, in hundredths. Below a chance of a half, an answer would more likely be wrong than right. */
const TEMPERATURES = hundredths(25, 400);
const THRESHOLDS = hundredths(50, 100);

function hundredths(least: number, most: number): number[] {
  return Array.from({ length: most - least + 1 }, (_, step) => (least + step) / 100);
}

/** One choice among several, of which one or more are right. */
export interface Trial {
  logits: number[];
  right: boolean[];
  weight: number;
}

/** The temperature under which the right choices are likeliest. */
export function fitTemperature(trials: readonly Trial[]): number {
  const losses = TEMPERATURES.map((temperature) => sumOf(trials.map((trial) => lossOf(trial, temperature))));
  return TEMPERATURES[losses.indexOf(Math.min(...losses))];
}

function lossOf({ logits, right, weight }: Trial, temperature: number): number {
  const scaled = logits.map((logit) => logit / temperature);
  return weight * (logSumExp(scaled) - logSumExp(scaled.filter((_, place) => right[place])));
}

function logSumExp(values: number[]): number {
  const top = Math.max(...values);
  return top + Math.log(sumOf(values.map((value) => Math.exp(value - top))));
}

/**
 * The lowest threshold, and so the one that answers most, at which the share `precision` of the answers is right.
 * `verdictsAt` tells of each answer whether it is. If no threshold will do, it is 1, so that only certainty answers.
 */
export function fitThreshold(verdictsAt: (threshold: number) => boolean[], precision: number): number {
  const isPreciseEnough = (threshold: number): boolean => {
    const verdicts = verdictsAt(threshold);
    return verdicts.filter(Boolean).length / verdicts.length >= precision;
  };
  return THRESHOLDS.find(isPreciseEnough) ?? 1;
}
