import { nameKey } from "./mentions.ts";

/** The directory's names and everyday ones, where they differ from Unicode's. */
// biome-ignore format: a table
const OTHER_NAMES: Record<string, string[]> = {
  AE: ["UAE"], BN: ["Brunei Darussalam"], CC: ["Cocos Islands"], CG: ["Congo"], CI: ["Ivory Coast"],
  CD: ["Congo, Democratic Republic of the", "Democratic Republic of the Congo"], CV: ["Cape Verde"],
  CZ: ["Czech Republic", "Česká republika"], FK: ["Falkland Islands"], FM: ["Micronesia, Federated States of"],
  GB: ["UK", "Britain", "Great Britain", "Großbritannien"], HK: ["Hong Kong"], MK: ["Macedonia"], MM: ["Myanmar", "Burma"], MO: ["Macao", "Macau"],
  PS: ["Palestine, State of", "Palestinian Territory", "Palestine"], SZ: ["Swaziland"], TC: ["Turks and Caicos"], TR: ["Turkey"],
  US: ["USA", "New England"], VI: ["US Virgin Islands"],
};
/** Codes that Unicode names but that are no countries: unions, test codes, Antarctica. */
const NOT_COUNTRIES = /^(?:AQ|E[UZ]|QO|UN|X[AB]|ZZ)$/;

/** Countries whose addresses name a state, and the states by abbreviation. */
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
};

/** The topical tree often has these where it would have the United Kingdom. */
const HOME_NATIONS = ["England", "Northern Ireland", "Scotland", "Wales"];

const displayNames = new Map<string, Intl.DisplayNames>();
const codesByLanguage = new Map<string, Map<string, string>>();

/** What a language calls the country with this ISO 3166 code. */
export function countryNamesOf(code: string, language: string): string[] {
  const names =
    displayNames.get(language) ?? new Intl.DisplayNames(language, { type: "region", fallback: "none" });
  displayNames.set(language, names);
  const name = names.of(code)?.replaceAll("&", "and");
  return [...(name ? [name] : []), ...(language === "en" ? (OTHER_NAMES[code] ?? []) : [])];
}

/** The code of the country that a category's name stands for. */
export function countryCodeOf(name: string, language = "en"): string | undefined {
  const codes = codesByLanguage.get(language) ?? codesByName(language);
  codesByLanguage.set(language, codes);
  return codes.get(nameKey(name));
}

function codesByName(language: string): Map<string, string> {
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  // Former codes, such as DD for East Germany, have today's names too.
  const isCurrent = (code: string): boolean => new Intl.Locale(`und-${code}`).region === code;
  return new Map([
    ...HOME_NATIONS.map((name) => [nameKey(name), "GB"] as const),
    ...codes
      .filter((code) => !NOT_COUNTRIES.test(code))
      .flatMap((code) => countryNamesOf(code, language).map((name) => [nameKey(name), code] as const))
      .filter(([, code]) => isCurrent(code)),
  ]);
}
