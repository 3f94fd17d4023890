import * as v from "valibot";
import { STAGES } from "./ranker.ts";

const TemperatureSchema = v.pipe(v.number(), v.gtValue(0));
const ChanceSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

/** What turns the ranker's logits into chances, and chances into answers. `training/calibrate.ts` fits it. */
export const CalibrationSchema = v.object({
  /** Above 1, a temperature makes Clew less sure, and below 1 surer. */
  temperatures: v.object({
    /** Each stage's logits are divided by its own. */
    ...v.entriesFromList(STAGES, TemperatureSchema),
    /** For a link's context, which says less of a site than its own text does. It acts at level 2, after the others. */
    context: TemperatureSchema,
  }),
  /** The chance that a category needs to be the answer: at level 1 or 2, and below them. */
  thresholds: v.object({ toLevelTwo: ChanceSchema, deeper: ChanceSchema }),
});

export type Calibration = v.InferOutput<typeof CalibrationSchema>;
export type Thresholds = Calibration["thresholds"];
