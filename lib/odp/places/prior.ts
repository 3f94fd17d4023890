import type { Atlas, Place } from "./atlas.ts";

/** Roughly how many sites the directory lists for each inhabitant, beside 1 for the English-speaking countries. */
const COVERAGE = new Map([
  ..."US GB CA AU NZ IE".split(" ").map((code) => [code, 1] as const),
  ..."AT BE CH CY DE DK ES FI FR GR IT LU MT NL NO PT SE SG".split(" ").map((code) => [code, 0.4] as const),
]);
const OTHER_COVERAGE = 0.08;
/** For a text that is not in English: what a country counts if that is its first language, another of its own, or foreign. */
const BY_LANGUAGE = { first: 2.5, other: 0.5, foreign: 0.05 };
/** In people. Even a hamlet has an inn and a church. */
const LEAST_AUDIENCE = 1000;
/** About what `audienceOf` gives for all countries together. */
export const WORLD_AUDIENCE = 1e9;

/** A place's population, weighed by how likely a site in this language is to come from there. */
export function audienceOf({ gazetteer }: Atlas, { population, rows }: Place, language: string): number {
  const { code, languages } = gazetteer.countryOf(rows[0]);
  const rank = languages.indexOf(language.split("-")[0]);
  const spoken = language === "en" ? 1 : BY_LANGUAGE[rank === 0 ? "first" : rank > 0 ? "other" : "foreign"];
  return (population + LEAST_AUDIENCE) * (COVERAGE.get(code) ?? OTHER_COVERAGE) * spoken;
}
