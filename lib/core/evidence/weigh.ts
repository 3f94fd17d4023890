import { type Belief, mixBeliefs } from "../classify/belief.ts";
import { type Classification, conclude } from "../classify/classify.ts";
import { answerOf } from "../classify/suggest.ts";
import type { Matter, Opinion } from "./evidence.ts";

/** Mixes what the user's data says into what the content says, and concludes. */
export function weighOpinions(matter: Matter, opinions: Opinion[]): Classification & { belief: Belief } {
  const mix = (some: Opinion[]): Belief =>
    mixBeliefs([[matter.content, 1], ...some.map(({ belief, weight }) => [belief, weight] as const)]);
  const belief = mix(opinions);
  const conclusion = conclude(matter.index, matter.profile, belief);
  const { thresholds } = matter.index.model.calibration;
  const firm = opinions.filter(({ isHint }) => !isHint);
  if (firm.length < opinions.length)
    conclusion.answer = answerOf(mix(firm), conclusion.answer ?? "", thresholds);
  return { ...conclusion, belief };
}
