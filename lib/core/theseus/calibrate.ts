import type { Belief } from "../classify/belief.ts";
import { cutPath, depthOf } from "../tree/path.ts";

/**
 * Makes a belief less sure among level-2 branches, keeping their order and the shares within each.
 * At a temperature of 2, chances of 0.9 and 0.1 become 0.75 and 0.25. Their sum stays what it was.
 */
export function calibrate(belief: Belief, temperature: number): Belief {
  const power = 1 / temperature;
  const branches = [...belief].filter(([path, { within }]) => depthOf(path) === 2 && within > 0);
  const totalAt = (each: number): number => branches.reduce((sum, [, { within }]) => sum + within ** each, 0);
  const scale = totalAt(1) / totalAt(power);
  const factors = new Map(branches.map(([path, { within }]) => [path, scale * within ** (power - 1)]));
  const calibrated: Belief = new Map();
  for (const [path, { exact, within }] of belief) {
    const factor = factors.get(cutPath(path, 2)) ?? 1;
    calibrated.set(path, { exact: exact * factor, within: within * factor });
  }
  for (const [path, { within }] of branches) {
    const top = calibrated.get(cutPath(path, 1));
    if (top) top.within += within * ((factors.get(path) ?? 1) - 1);
  }
  return calibrated;
}
