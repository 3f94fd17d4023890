import { expect, test } from "vitest";
import { fitTemperature, fitThreshold } from "../../training/fitting.ts";

/** The first of two choices is given these odds, and is right three times in four. */
const trialsWith = (odds) => [
  { logits: [Math.log(odds), 0], right: [true, false], weight: 3 },
  { logits: [Math.log(odds), 0], right: [false, true], weight: 1 },
];

test.each([
  [9, 2],
  [3, 1],
  [Math.sqrt(3), 0.5],
])("odds of %f that hold three times in four get the temperature %f", (odds, temperature) => {
  expect(fitTemperature(trialsWith(odds))).toBe(temperature);
});

test("the threshold is the lowest that is precise enough, and 1 if none is", () => {
  const answers = [
    [0.55, false],
    [0.6, true],
    [0.7, false],
    [0.8, true],
    [0.9, true],
    [0.95, false],
  ];
  const verdictsAt = (least) => answers.filter(([chance]) => chance >= least).map(([, isRight]) => isRight);
  expect([0.5, 0.6, 0.65, 0.9].map((precision) => fitThreshold(verdictsAt, precision))).toEqual([
    0.5, 0.56, 0.71, 1,
  ]);
});
