import { findPhoneNumbersInText, parsePhoneNumberFromString } from "libphonenumber-js/min";
import type { Page } from "../../core/pageparse/page.ts";
import { parseWebUrl } from "../../core/url/url.ts";
import type { Atlas, Place } from "./atlas.ts";
import { STATES } from "./countries.ts";
import { STATE } from "./gazetteer.ts";
import { nameKey } from "./mentions.ts";

/** Something that says that a site is in one of some places. */
export interface Clue {
  kind: "postal address" | "phone number" | "domain" | "name";
  /** Each with the chance that it would go by this name. */
  places: { place: Place; share: number }[];
  /** The odds, before any other clue, that it tells where the site is. */
  odds: number;
  /** A name as it is written. */
  name?: string;
  /** Nothing around the name says that it is a place. */
  isBare?: boolean;
  /** It stands in the title or the description. */
  isInSummary?: boolean;
}

/** In the order in which editors trust them. A number without its country code could be valid in several countries. */
const ODDS = { postcode: 300, phone: 20, nationalPhone: 4, townAndState: 10, domain: 5 };

/** Places are looked for in this many characters of each part of a page. */
const MOST_CHARACTERS = 2000;

const statesOf = (country: string): string => Object.entries(STATES[country]).flat().join("|");

/** Postcodes that only one country writes this way. A group, if there is one, holds the state. */
const POSTCODES: [country: string, pattern: RegExp][] = [
  ["US", new RegExp(`(?:,|\\p{Lu}\\p{L}+) (${statesOf("US")})[.,]? \\d{5}(?![\\d]| \\p{Ll})`, "gu")],
  ["CA", new RegExp(`\\b(?:(${statesOf("CA")}),? )?[A-CEGHJ-NPR-TVXY]\\d[A-Z] \\d[A-Z]\\d\\b`, "g")],
  ["AU", new RegExp(`(?:,|[a-z]) (${Object.keys(STATES.AU).join("|")}),? \\d{4}\\b`, "g")],
  ["GB", /\b(?!JE|GY|IM)[A-PR-UWYZ][A-HK-Y]?\d[A-Z\d]? \d(?![GM]B)[ABD-HJLNP-UW-Z]{2}\b/g],
  ["IE", /\b[AC-FHKNPRTV-Y]\d\d [AC-FHKNPRTV-Y][\dAC-FHKNPRTV-Y]{2}\d\b/g],
  ["DE", /\bD-\d{5} \p{Lu}/gu],
  ["FR", /\bF-\d{5} \p{Lu}/gu],
  ["IT", /\bI-\d{5} \p{Lu}/gu],
  ["AT", /\bA-\d{4} \p{Lu}/gu],
  ["CH", /\bCH-\d{4} \p{Lu}/gu],
];
/** "in Xanadu, VT" names a state even if no one knows the town. */
const TOWN_AND_STATE =
  /\b(?:[Ii]n|[Nn]ear|[Ss]erving) (?:\p{Lu}[\p{L}.]+ ){0,2}\p{Lu}\p{Ll}+, ([A-Z]{2,3})\b/gu;
/** A number with its country code, or one grouped as only North America does. */
const PHONE = /\+\d[\d ()./-]{7,20}|(?<![\d+][ .-]?)(?:1-)?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[.-]\d{4}\b/g;
const NATIONAL_PHONE = /(?<![\d+.,/-] ?)\(?0[1-9][\d ()/-]{7,13}\d/g;
/** The US shares these with Canada and the Caribbean. */
const TOLL_FREE = /^\+18(\d)\1/;
/** Area codes cross county lines, and people keep their numbers when they move. So other places of the country count this much. */
const OUTSIDE_AREA = 0.02;
/** The longest area code has this many characters with its "+" and its calling code. */
const LONGEST_PREFIX = 7;
/** A list of branches has dozens of numbers, and parsing one is slow. */
const MOST_NUMBERS = 4;
/** Country domains that are sold to anyone for their letters. */
const VANITY_DOMAINS = new Set(
  "ac ai am cc cf co fm ga gg gl gq io la ly me ml nu sh so tk to tv vc ws".split(" "),
);
const OTHER_DOMAINS = new Map(Object.entries({ uk: "GB", gov: "US", mil: "US", edu: "US" }));

/** The parts of a page that may say where it is, as one text. */
export function textOf({ title, description, opening, closing, addresses = [] }: Page): string {
  return [title, description, opening, closing, ...addresses].map(asLine).join(" | ");
}

/** An address may stand on several lines. */
export function asLine(part: string): string {
  return part.slice(0, MOST_CHARACTERS).replace(/([.!?:,]?)\n/g, (_, mark) => `${mark || ","} `);
}

/** Whether a page has an address or a phone number. It takes no gazetteer to tell. */
export function hasContactDetails(page: Page): boolean {
  if (page.addresses?.length > 0) return true;
  const text = textOf(page);
  if (!/\d/.test(text)) return false;
  return [PHONE, NATIONAL_PHONE, ...POSTCODES.map(([, pattern]) => pattern)].some(
    (each) => text.search(each) >= 0,
  );
}

/** The states that an abbreviation may stand for. */
export function statesAbbreviated(atlas: Atlas, abbreviation: string): Place[] {
  return Object.entries(STATES).flatMap(([country, states]) =>
    Object.hasOwn(states, abbreviation) ? placesIn(atlas, country, states[abbreviation]) : [],
  );
}

export function addressClues(atlas: Atlas, text: string): Clue[] {
  const postal = POSTCODES.flatMap(([country, pattern]) =>
    Array.from(text.matchAll(pattern), ([, state]) =>
      clueOf("postal address", ODDS.postcode, placesIn(atlas, country, STATES[country]?.[state] ?? state)),
    ),
  );
  const states = Array.from(text.matchAll(TOWN_AND_STATE), ([, state]) =>
    clueOf("name", ODDS.townAndState, statesAbbreviated(atlas, state)),
  );
  return [...postal, ...states];
}

/** A number without its country code is tried in each of `countries`, and counts where it has a known area code. */
export function phoneClues(atlas: Atlas, text: string, countries: string[]): Clue[] {
  const numbersLike = (pattern: RegExp): string[] => [...new Set(text.match(pattern))].slice(0, MOST_NUMBERS);
  const international = numbersLike(PHONE)
    .flatMap((candidate) => findPhoneNumbersInText(candidate, "US"))
    .flatMap(({ number: { country, number } }) => {
      if (!country || TOLL_FREE.test(number)) return [];
      const clue = clueOf("phone number", ODDS.phone, areaOf(atlas, number));
      for (const place of placesIn(atlas, country)) clue.places.push({ place, share: OUTSIDE_AREA });
      return [clue];
    });
  const national = numbersLike(NATIONAL_PHONE).map((candidate) => {
    const areas = countries.flatMap((country) => {
      const parsed = parsePhoneNumberFromString(candidate, country as "GB");
      return parsed?.isValid() ? areaOf(atlas, parsed.number) : [];
    });
    return clueOf("phone number", ODDS.nationalPhone, areas);
  });
  return [...international, ...national];
}

export function domainClues(atlas: Atlas, url: string): Clue[] {
  const country = countryOfDomain(url);
  return country ? [clueOf("domain", ODDS.domain, placesIn(atlas, country))] : [];
}

export function countryOfDomain(url: string): string | undefined {
  const [ending, second] = (parseWebUrl(url)?.hostname ?? "").split(".").reverse();
  // Under "com.co" or "gov.ly" a site really is in that country.
  if (VANITY_DOMAINS.has(ending) && !/^(?:com?|org|net|gov|edu)$/.test(second)) return undefined;
  return OTHER_DOMAINS.get(ending) ?? (ending.length === 2 ? ending.toUpperCase() : undefined);
}

function clueOf(kind: Clue["kind"], odds: number, places: Place[]): Clue {
  return { kind, odds, places: places.map((place) => ({ place, share: 1 })) };
}

function areaOf(atlas: Atlas, number: string): Place[] {
  for (let length = LONGEST_PREFIX; length > 2; length--) {
    const found = atlas.named(number.slice(0, length)).filter(({ place }) => place.id >= 0);
    if (found.length > 0) return found.map(({ place }) => place);
  }
  return [];
}

/** A country, or the state in it with this name. */
function placesIn(atlas: Atlas, country: string, state?: string): Place[] {
  const row = atlas.gazetteer.rowOfCountry(country);
  if (row === undefined) return [];
  if (!state) return [atlas.placeAt(row)];
  const places = atlas.named(nameKey(state)).map(({ place }) => place);
  return places.filter(({ level, rows }) => level === STATE && rows[0] === row);
}
