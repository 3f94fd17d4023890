import { inEnglish, type Profile } from "../../core/classify/profile.ts";
import type { Index } from "../../core/index/open-index.ts";
import { softmax } from "../../core/model/softmax.ts";
import type { Arrays } from "../../core/packed/section.ts";
import { packStrings, Strings } from "../../core/packed/strings.ts";
import { dot } from "../../core/packed/vectors.ts";

export const REGIONAL_TOPICS = "regional-topics";

/** A term's weights are kept in these steps. Most round to nothing, and are left out. */
const WEIGHT_STEP = 0.2;

/** A softmax regression from a text's vector and terms to the topics of the Regional template. */
export interface TopicModel {
  topics: string[];
  /** For each topic. */
  weights: number[][];
  biases: number[];
  /** Sorted, each with its weight for each topic. */
  terms: string[];
  termWeights: number[][];
}

export function packTopicModel({ topics, weights, biases, terms, termWeights }: TopicModel): Arrays {
  const postings = termWeights.map((row) =>
    row
      .map((weight, topic) => ({ topic, steps: Math.round(weight / WEIGHT_STEP) }))
      .filter(({ steps }) => steps !== 0),
  );
  const starts = new Uint32Array(terms.length + 1);
  for (const [term, { length }] of postings.entries()) starts[term + 1] = starts[term] + length;
  return {
    ...packStrings("topics", topics),
    weights: Float32Array.from(weights.flat()),
    biases: Float32Array.from(biases),
    ...packStrings("terms", terms),
    starts,
    postingTopics: Uint8Array.from(postings.flat(), ({ topic }) => topic),
    postingSteps: Int8Array.from(postings.flat(), ({ steps }) => steps),
  };
}

/** The chance of each topic of the template. A text without a vector has none. */
export async function topicChances(
  { model }: Index,
  profile: Profile,
): Promise<[topic: string, chance: number][]> {
  const { vector, terms } = inEnglish(profile);
  const section = vector && (await model.optional(REGIONAL_TOPICS));
  if (!vector || !section) return [];
  const weights = section.array("weights", "f32");
  const logits = Array.from(
    section.array("biases", "f32"),
    (bias, row) => bias + dot(vector, weights.subarray(row * vector.length, (row + 1) * vector.length)),
  );
  const [known, starts] = [new Strings(section, "terms"), section.array("starts", "u32")];
  const [postingTopics, steps] = [section.array("postingTopics", "u8"), section.array("postingSteps", "i8")];
  for (const { term, weight } of terms) {
    const row = known.find(term);
    if (row === undefined) continue;
    for (let at = starts[row]; at < starts[row + 1]; at++)
      logits[postingTopics[at]] += weight * steps[at] * WEIGHT_STEP;
  }
  const topics = new Strings(section, "topics");
  return softmax(logits).map((chance, row) => [topics.at(row), chance]);
}
