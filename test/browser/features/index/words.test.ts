import { expect, test } from "vitest";
import { indexSummary } from "../../../../lib/browser/features/index/index-summary.ts";
import { timeLeft } from "../../../../lib/browser/features/index/update/time-left.ts";

const NOW = new Date("2026-12-29T12:00:00Z");

test.each([
  ["2014", "as it was in 2014, 12 years ago."],
  ["2026", "as it was in 2026, this year."],
  ["2026-12-29", "as it was on 29 December 2026, today."],
  ["2026-12-01", "on 1 December 2026, 28 days ago."],
  ["2026-02-03", "on 3 February 2026, 10 months ago."],
  ["2017-03-12", "on 12 March 2017, 9 years ago."],
  ["", "has no date."],
])("an index dated %j is described with %j", (date, words) => {
  expect(indexSummary({ date, categories: 9 }, NOW)).toContain(words);
});

test.each([
  [1, "1 category, less than 1% of"],
  [258_718, "258,718 categories, about 33% of"],
  [770_000, "770,000 categories, about as many as all of Curlie."],
])("an index of %i categories is described with %j", (categories, words) => {
  expect(indexSummary({ date: "2014", categories }, NOW)).toContain(words);
});

test.each([
  [0.5, 1000, undefined],
  [0, 60_000, undefined],
  [0.2, 60_000, "About 4 minutes left"],
  [0.5, 70_000, "About a minute left"],
  [0.9, 60_000, "Less than a minute left"],
])("with %f done in %i ms, the time left is %j", (share, elapsed, words) => {
  expect(timeLeft(share, elapsed)).toBe(words);
});
