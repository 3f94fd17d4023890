import { findPhoneNumbersInText } from "libphonenumber-js/min";
import { parseWebUrl } from "../../core/url/url.ts";
import { isCountryCode, STATES, type Territory, territoriesByName } from "./countries.ts";
import { mentionsIn } from "./mentions.ts";

/** What tells a site's country, and how much. Each kind outweighs the next, in the order in which editors trust them. */
export const CLUE_WEIGHTS = {
  "postal address": 8,
  "phone number": 6,
  "place names": 5,
  domain: 4,
  text: 2,
} as const;

export interface Clue extends Territory {
  kind: keyof typeof CLUE_WEIGHTS;
}

const statesOf = (country: string): string => Object.entries(STATES[country]).flat().join("|");

/** Postcodes that only one country writes this way. A group, if there is one, holds the state. */
const POSTCODES: [country: string, pattern: RegExp][] = [
  ["US", new RegExp(`(?:,|\\p{Lu}\\p{Ll}+) (${statesOf("US")})[.,]? \\d{5}(?![\\d]| \\p{Ll})`, "gu")],
  ["CA", new RegExp(`\\b(?:(${statesOf("CA")}),? )?[A-CEGHJ-NPR-TVXY]\\d[A-Z] \\d[A-Z]\\d\\b`, "g")],
  ["AU", new RegExp(`(?:,|[a-z]) (${Object.keys(STATES.AU).join("|")}),? \\d{4}\\b`, "g")],
  ["GB", /\b(?!JE|GY|IM)[A-PR-UWYZ][A-HK-Y]?\d[A-Z\d]? \d(?![GM]B)[ABD-HJLNP-UW-Z]{2}\b/g],
  ["IE", /\b[AC-FHKNPRTV-Y]\d\d [AC-FHKNPRTV-Y][\dAC-FHKNPRTV-Y]{2}\d\b|\bCo\. \p{Lu}\p{Ll}+, Ireland/gu],
  ["DE", /\bD-\d{5} \p{Lu}/gu],
  ["FR", /\bF-\d{5} \p{Lu}/gu],
  ["IT", /\bI-\d{5} \p{Lu}/gu],
  ["AT", /\bA-\d{4} \p{Lu}/gu],
  ["CH", /\bCH-\d{4} \p{Lu}/gu],
];
/** What sets a name up as a place: "in", or the start of a sentence, though not after "Dr." */
const PLACE_CUE =
  /\b(?:[Ii]n|[Nn]ear|of|[Ss]erving) (?:\p{Lu}[\p{L}.]+ ){0,2}|^|(?<!\b\p{Lu}\p{Ll}{0,2})\. |\| /u;
/** "Cambridge, MA". The groups are the cue, if there is one, and the state. */
const TOWN_AND_STATE = new RegExp(
  `(?:(${PLACE_CUE.source})\\p{Lu}\\p{L}+|\\p{Lu}\\p{Ll}+), ([A-Z]{2,3})\\b`,
  "gu",
);
/** Without a cue, these are more often degrees after a person's name, or words of their own. */
const NOT_ALWAYS_STATES = /^(?:MD|PA|MA|MS|DC|ND|OK|OR|IN|ID|CO|CT|AB|SA|NT|ACT)$/;
/** A number with its country code, or one grouped as only North America does. Others could be anywhere. */
const PHONE = /\+\d[\d ()./-]{7,20}|(?<![\d+][ .-]?)(?:1-)?(?:\(\d{3}\) ?|\d{3}[.-])\d{3}[.-]\d{4}\b/g;
/** The US shares these with Canada and the Caribbean. */
const TOLL_FREE = /^\+18(\d)\1/;
/** Names that are more often a person, a bird or a shirt, unless the text sets them up as places. */
const ALSO_WORDS = new Set(["TD", "JO", "TR", "JE", "GN", "GE", "RE", "Georgia", "Victoria", "Washington"]);
/** Country domains that are sold to anyone for their letters. */
const VANITY_DOMAINS = new Set(
  "ac ai am cc cf co fm ga gg gl gq io la ly me ml nu sh so tk to tv vc ws".split(" "),
);
const OTHER_DOMAINS = new Map(Object.entries({ uk: "GB", gov: "US", mil: "US", edu: "US" }));

/** All that a text and a URL say about the country that a site is in. */
export function countryClues(text: string, url = ""): Clue[] {
  return [...addressClues(text), ...phoneClues(text), ...nameClues(text), ...domainClues(url)];
}

function addressClues(text: string): Clue[] {
  const postal = POSTCODES.flatMap(([country, pattern]) =>
    [...text.matchAll(pattern)].map(
      ([, state]): Clue => ({ kind: "postal address", country, state: STATES[country]?.[state] ?? state }),
    ),
  );
  const towns = [...text.matchAll(TOWN_AND_STATE)]
    .filter(([, cue, short]) => cue !== undefined || !NOT_ALWAYS_STATES.test(short))
    .flatMap(([, , short]) =>
      Object.entries(STATES)
        .filter(([, states]) => short in states)
        .map(([country, states]): Clue => ({ kind: "place names", country, state: states[short] })),
    );
  return [...postal, ...towns];
}

function phoneClues(text: string): Clue[] {
  return (text.match(PHONE) ?? [])
    .flatMap((candidate) => findPhoneNumbersInText(candidate, "US"))
    .flatMap(({ number: { country, number } }): Clue[] =>
      country && !TOLL_FREE.test(number) ? [{ kind: "phone number", country }] : [],
    );
}

function nameClues(text: string): Clue[] {
  return mentionsIn(text, territoriesByName()).flatMap(({ value, isCued, closesAddress }) =>
    value
      .filter(({ country, state }) => isCued || !ALSO_WORDS.has(state ?? country))
      .map((territory): Clue => ({ ...territory, kind: closesAddress ? "place names" : "text" })),
  );
}

function domainClues(url: string): Clue[] {
  const [ending, second] = (parseWebUrl(url)?.hostname ?? "").split(".").reverse();
  // Under "com.co" or "gov.ly" a site really is in that country.
  if (VANITY_DOMAINS.has(ending) && !/^(?:com?|org|net|gov|edu)$/.test(second)) return [];
  const country = OTHER_DOMAINS.get(ending) ?? ending.toUpperCase();
  return isCountryCode(country) ? [{ kind: "domain", country }] : [];
}
