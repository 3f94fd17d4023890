import { expect, test } from "vitest";
import { CHOICE_FEATURES, FORK_FEATURES } from "../../lib/classify/choices.ts";
import fitted from "../../lib/classify/ranker.json" with { type: "json" };

test("the ranker was fitted on the very features that it is given", () => {
  expect([...FORK_FEATURES, ...CHOICE_FEATURES].sort()).toEqual(fitted.features.toSorted());
});
