import type { BuildStage } from "./read-sources.ts";

/** Where each stage starts and ends on the progress bar, by its share of the time for a Curlie download. */
const SPANS: Record<BuildStage, [number, number]> = {
  reading: [0, 0.58],
  "cutting URLs": [0.58, 0.7],
  "choosing keywords": [0.7, 0.97],
  finishing: [0.97, 1],
};

/** How much of a whole build is done, from 0 to 1, when this share of a stage is. */
export function shareOfBuild(stage: BuildStage, share: number): number {
  const [start, end] = SPANS[stage];
  return start + (end - start) * share;
}
