import { nameKey } from "./mentions.ts";

let countryNames: Intl.DisplayNames | undefined;

/** The directory's names and everyday ones, where they differ from Unicode's. */
// biome-ignore format: a table
const OTHER_NAMES: Record<string, string[]> = {
  AE: ["UAE"], BN: ["Brunei Darussalam"], CC: ["Cocos Islands"], CG: ["Congo"], CI: ["Ivory Coast"],
  CD: ["Congo, Democratic Republic of the", "Democratic Republic of the Congo"], CV: ["Cape Verde"],
  CZ: ["Czech Republic"], FK: ["Falkland Islands"], FM: ["Micronesia, Federated States of"],
  GB: ["UK", "Britain"], HK: ["Hong Kong"], MK: ["Macedonia"], MM: ["Myanmar", "Burma"], MO: ["Macao", "Macau"],
  PS: ["Palestine, State of", "Palestine"], SZ: ["Swaziland"], TC: ["Turks and Caicos"], TR: ["Turkey"],
  US: ["USA"], VI: ["US Virgin Islands"],
};
/** Codes that Unicode names but that are no countries: unions, test codes, Antarctica. */
const NOT_COUNTRIES = /^(?:AQ|E[UZ]|QO|UN|X[AB]|ZZ)$/;

/** Countries whose addresses name a state, and the states by abbreviation. The UK's have none in use. */
// biome-ignore format: a table
export const STATES: Record<string, Record<string, string>> = {
  US: {
    AL: "Alabama", AK: "Alaska", AZ: "Arizona", AR: "Arkansas", CA: "California", CO: "Colorado",
    CT: "Connecticut", DE: "Delaware", DC: "Washington, DC", FL: "Florida", GA: "Georgia", HI: "Hawaii",
    ID: "Idaho", IL: "Illinois", IN: "Indiana", IA: "Iowa", KS: "Kansas", KY: "Kentucky", LA: "Louisiana",
    ME: "Maine", MD: "Maryland", MA: "Massachusetts", MI: "Michigan", MN: "Minnesota", MS: "Mississippi",
    MO: "Missouri", MT: "Montana", NE: "Nebraska", NV: "Nevada", NH: "New Hampshire", NJ: "New Jersey",
    NM: "New Mexico", NY: "New York", NC: "North Carolina", ND: "North Dakota", OH: "Ohio", OK: "Oklahoma",
    OR: "Oregon", PA: "Pennsylvania", RI: "Rhode Island", SC: "South Carolina", SD: "South Dakota",
    TN: "Tennessee", TX: "Texas", UT: "Utah", VT: "Vermont", VA: "Virginia", WA: "Washington",
    WV: "West Virginia", WI: "Wisconsin", WY: "Wyoming",
  },
  CA: {
    AB: "Alberta", BC: "British Columbia", MB: "Manitoba", NB: "New Brunswick", NL: "Newfoundland and Labrador",
    NS: "Nova Scotia", NT: "Northwest Territories", NU: "Nunavut", ON: "Ontario", PE: "Prince Edward Island",
    QC: "Quebec", SK: "Saskatchewan", YT: "Yukon",
  },
  AU: {
    ACT: "Australian Capital Territory", NSW: "New South Wales", NT: "Northern Territory", QLD: "Queensland",
    SA: "South Australia", TAS: "Tasmania", VIC: "Victoria", WA: "Western Australia",
  },
  GB: { eng: "England", nir: "Northern Ireland", sct: "Scotland", wls: "Wales" },
};

/** A country by its ISO 3166 code, and perhaps one of its states by name. */
export interface Territory {
  country: string;
  state?: string;
}

let territories: Map<string, Territory[]> | undefined;

/** Countries and states by `nameKey`. "georgia" is one of each. */
export function territoriesByName(): ReadonlyMap<string, Territory[]> {
  if (territories) return territories;
  const found = new Map<string, Territory[]>([["new england", [{ country: "US" }]]]);
  const add = (name: string, territory: Territory): void => {
    found.set(nameKey(name), [...(found.get(nameKey(name)) ?? []), territory]);
  };
  for (const country of countryCodes()) {
    const names = [countryName(country).replaceAll("&", "and"), ...(OTHER_NAMES[country] ?? [])];
    for (const name of new Set(names.map(nameKey))) add(name, { country });
    for (const state of Object.values(STATES[country] ?? {})) add(state, { country, state });
  }
  territories = found;
  return found;
}

function countryCodes(): string[] {
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  return letters.flatMap((first) => letters.map((second) => first + second)).filter(isCountryCode);
}

/** Former codes, such as DD for East Germany, are not: Unicode gives them today's names. */
export function isCountryCode(code: string): boolean {
  if (!/^[A-Z]{2}$/.test(code) || NOT_COUNTRIES.test(code)) return false;
  return knownName(code) !== undefined && new Intl.Locale(`und-${code}`).region === code;
}

/** The code of the country with this name, which may be a category's. */
export function countryCodeOf(name: string): string | undefined {
  return territoriesByName()
    .get(nameKey(name))
    ?.find(({ state }) => !state)?.country;
}

function countryName(code: string): string {
  return knownName(code) ?? code;
}

function knownName(code: string): string | undefined {
  countryNames ??= new Intl.DisplayNames("en", { type: "region", fallback: "none" });
  return countryNames.of(code);
}
