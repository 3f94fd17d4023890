import { expect, test } from "vitest";
import { beliefOf } from "../../../lib/core/classify/belief.ts";
import { believe } from "../../../lib/core/classify/believe.ts";
import { profilePage } from "../../../lib/core/classify/profile.ts";
import { pageOfEntry } from "../../../lib/core/pageparse/entry.ts";
import { loadIndex } from "../../../lib/node/files/index-folder.ts";
import { locate } from "../../../lib/odp/places/locate.ts";
import { placeMatters } from "../../../lib/odp/places/place-matters.ts";
import { steer } from "../../../lib/odp/places/steer.ts";
import { indexWith, US } from "../../support/places.ts";

const STATIONS = "Arts/Radio/Stations";
const VIRGINIA = `${STATIONS}/North_America/United_States/Virginia`;
const shipped = await loadIndex();
const index = indexWith(shipped, [
  `${US}/Virginia/Localities/R/Roanoke`,
  VIRGINIA,
  `${STATIONS}/North_America/United_States/Georgia`,
  `${STATIONS}/North_America/Canada/Ontario`,
  `${STATIONS}/Europe/France`,
  "Home/Cooking/Poultry/Turkey",
  "Arts/Music/Bands/V/Virginia",
  "Sports/Soccer/UEFA/England/Clubs",
  "Sports/Soccer/UEFA/Spain",
]);
const location = await locate(index, pageOfEntry({ description: "A radio station in Roanoke, Virginia." }));

test.each([
  [STATIONS, VIRGINIA],
  [`${STATIONS}/Europe/France`, VIRGINIA],
  [`${STATIONS}/North_America/Canada/Ontario`, VIRGINIA],
  [`${STATIONS}/North_America/United_States/Georgia`, VIRGINIA],
  ["Sports/Soccer/UEFA/England/Clubs", "Sports/Soccer/UEFA"],
  ["Home/Cooking/Poultry/Turkey", "Home/Cooking/Poultry/Turkey"],
  ["Arts/Music/Bands", "Arts/Music/Bands"],
])("for a site in Virginia, %s becomes %s", (from, to) => {
  expect(steer(index, beliefOf([[from, 1]]), location)).toEqual(beliefOf([[to, 1]]));
});

test("a local site whose country is unsettled gets no town that it does not name", () => {
  const roanoke = `${US}/Virginia/Localities/R/Roanoke`;
  const regional = [{ ...location.regional[0], path: roanoke, confidence: 0.5 }];
  const belief = beliefOf([
    ["Regional/Europe/Italy/Hotels", 0.8],
    [STATIONS, 0.2],
  ]);
  const steered = steer(index, belief, { regional, isLocal: true, placeWords: [] });
  expect(steered.has("Regional/Europe")).toBe(false);
  expect(steered.get(roanoke).within).toBeCloseTo(0.4);
  expect(steered.get(STATIONS).within).toBeCloseTo(0.2);
});

test("a branch keeps the chance that its belief leaves unnamed", () => {
  const belief = beliefOf([[`${STATIONS}/Europe/France`, 0.25]]);
  belief.get("Arts").within = 0.75;
  const steered = steer(index, belief, location);
  expect(steered.get("Arts")).toEqual({ exact: 0, within: 0.75 });
  expect(steered.get(VIRGINIA)).toEqual({ exact: 0.25, within: 0.25 });
});

test("no chance leaves the category that the user looks in", () => {
  const belief = beliefOf([[`${STATIONS}/Europe/France`, 1]]);
  expect(steer(index, belief, location, `${STATIONS}/Europe`)).toEqual(belief);
});

test("a domain alone settles no country", async () => {
  const page = pageOfEntry({ description: "A radio station." });
  expect((await locate(index, page, "https://radio.fr/")).country).toBeUndefined();
});

test.each([
  ["A tutorial on closures and generators in Python.", false],
  ["A traditional pub in Leeds with cask ales.", true],
])("place matters for %s: %s, and no gazetteer is read to tell", async (description, matters) => {
  const read = [];
  const optional = (name) => read.push(name) && shipped.model.optional(name);
  const watched = { ...shipped, model: { ...shipped.model, optional } };
  const page = pageOfEntry({ description });
  const profile = profilePage(shipped, page);
  expect(await placeMatters(watched, page, profile, believe(shipped, profile))).toBe(matters);
  expect(read).toEqual(["local-interest"]);
});
