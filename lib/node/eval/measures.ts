import type { Classification } from "../../core/classify/classify.ts";
import { cutPath, depthOf, isWithin } from "../../core/tree/path.ts";

/** What Clew said about a sample, beside its true categories. */
export interface Prediction extends Pick<Classification, "answer" | "suggestions"> {
  truth: string[];
}

/** Percentages by the name of their measure. */
export type Figures = Record<string, number>;

/** Figures under a title, a row for each set or method. */
export interface FigureTable {
  title: string;
  rows: Record<string, Figures>;
}

export function percent<Item>(items: readonly Item[], counts: (item: Item) => boolean): number {
  return (100 * items.filter(counts).length) / items.length;
}

/** Whether one of the first `top` suggestions shares `depth` segments with a true category, or all of a shallower one. */
function isRightAt({ suggestions, truth }: Prediction, depth: number, top = 1): boolean {
  return suggestions
    .slice(0, top)
    .some(({ path }) => truth.some((each) => isWithin(path, cutPath(each, depth))));
}

export function isExact({ suggestions, truth }: Prediction, top: number): boolean {
  return suggestions.slice(0, top).some(({ path }) => truth.includes(path));
}

/** The ranking measures. Labels that stop at level 2 have no L3, X@1 or X@5. */
export function rankingFigures(outcomes: readonly Prediction[], labelsAreDeep = true): Figures {
  return {
    L1: percent(outcomes, (outcome) => isRightAt(outcome, 1)),
    L2: percent(outcomes, (outcome) => isRightAt(outcome, 2)),
    "L2@5": percent(outcomes, (outcome) => isRightAt(outcome, 2, 5)),
    ...(labelsAreDeep && {
      L3: percent(outcomes, (outcome) => isRightAt(outcome, 3)),
      "X@1": percent(outcomes, (outcome) => isExact(outcome, 1)),
      "X@5": percent(outcomes, (outcome) => isExact(outcome, 5)),
    }),
  };
}

export function answerFigures(outcomes: readonly Prediction[], labelsAreDeep = true): Figures {
  const answered = outcomes.filter(({ answer }) => depthOf(answer ?? "") >= 2);
  return {
    answered: (100 * answered.length) / outcomes.length,
    precision: percent(answered, ({ answer, truth }) =>
      truth.some((each) => isWithin(each, labelsAreDeep ? (answer ?? "") : cutPath(answer ?? "", 2))),
    ),
  };
}

const CALIBRATION_BINS = 5;

/** Expected calibration error of the first suggestion's confidence, over bins of equal width, in points. */
export function calibrationError(outcomes: readonly Prediction[]): number {
  const gaps = new Array<number>(CALIBRATION_BINS).fill(0);
  for (const { suggestions, truth } of outcomes) {
    if (suggestions.length === 0) continue;
    const [{ path, confidence }] = suggestions;
    const bin = Math.min(CALIBRATION_BINS - 1, Math.floor(confidence * CALIBRATION_BINS));
    gaps[bin] += confidence - Number(truth.some((each) => isWithin(each, path)));
  }
  return (100 * gaps.reduce((sum, gap) => sum + Math.abs(gap), 0)) / outcomes.length;
}
