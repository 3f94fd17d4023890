import { type Belief, mixBeliefs } from "../classify/belief.ts";
import { type Classification, conclude } from "../classify/classify.ts";
import { answerOf } from "../classify/suggest.ts";
import type { Evidence, ProfiledPage } from "./evidence.ts";

/** Mixes what the user's data says into what the content says, and concludes. */
export function mixEvidence(
  profiled: ProfiledPage,
  evidence: Evidence[],
): Classification & { belief: Belief } {
  const mix = (some: Evidence[]): Belief =>
    mixBeliefs([[profiled.content, 1], ...some.map(({ belief, weight }) => [belief, weight] as const)]);
  const belief = mix(evidence);
  const conclusion = conclude(profiled.index, profiled.profile, belief);
  const { thresholds } = profiled.index.model.calibration;
  const firm = evidence.filter(({ isHint }) => !isHint);
  if (firm.length < evidence.length)
    conclusion.answer = answerOf(mix(firm), conclusion.answer ?? "", thresholds);
  return { ...conclusion, belief };
}
