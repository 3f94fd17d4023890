import { expect, test } from "vitest";
import { pageOfEntry } from "../../../lib/core/pageparse/entry.ts";
import { loadIndex } from "../../../lib/node/files/index-folder.ts";
import { judgeFit } from "../../../lib/odp/editing/fit.ts";
import { BOSTON, indexWith, UK, US } from "../../support/places.ts";

const DENTISTRY = `${BOSTON}/Health/Dentistry`;
const RESTAURANTS = `${BOSTON}/Business_and_Economy/Restaurants_and_Bars`;
const [COUNTY, SALEM] = [`${US}/Massachusetts/Counties/Suffolk`, `${US}/Massachusetts/Localities/S/Salem`];
const LINCOLNSHIRE = `${UK}/England/Lincolnshire/Boston`;
const index = indexWith(await loadIndex(), [DENTISTRY, RESTAURANTS, COUNTY, SALEM, LINCOLNSHIRE]);
const DENTIST = "Family dentist with implants and whitening";

test.each([
  [`${DENTIST} in Boston, Massachusetts.`, DENTISTRY, "yes", undefined],
  [`${DENTIST} in Boston, Massachusetts.`, BOSTON, "yes", DENTISTRY],
  [`${DENTIST} in Salem, Massachusetts.`, SALEM, "yes", undefined],
  [`${DENTIST} in Boston, Massachusetts.`, RESTAURANTS, "no", DENTISTRY],
  [`${DENTIST} in Boston, Massachusetts.`, SALEM, "no", DENTISTRY],
  [`${DENTIST} in Boston, Massachusetts.`, COUNTY, "unsure", DENTISTRY],
  [`${DENTIST} at 1 Main St, Boston, MA 02108.`, LINCOLNSHIRE, "no", DENTISTRY],
  [`${DENTIST} in Massachusetts.`, DENTISTRY, "unsure", undefined],
  [`${DENTIST}, who trained in Wales.`, DENTISTRY, "unsure", undefined],
  [`${DENTIST}.`, DENTISTRY, "unsure", undefined],
  [`${DENTIST}.`, RESTAURANTS, "no", DENTISTRY],
  // What only holds the entry's category is no better place for it.
  ["A company with services for its customers in Boston, Massachusetts.", RESTAURANTS, "unsure", undefined],
])("%s fits %s: %s", async (description, path, verdict, betterIn) => {
  const fit = await judgeFit(index, pageOfEntry({ description }), path);
  expect([fit.verdict, fit.betterIn]).toEqual([verdict, betterIn]);
});

test("the reason writes a topic as the screens do", async () => {
  const { reason } = await judgeFit(index, pageOfEntry({ description: DENTIST }), RESTAURANTS);
  expect(reason).toContain("rather than Business and Economy › Restaurants and Bars.");
});
