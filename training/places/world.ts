import { countryNamesOf } from "../../lib/odp/places/countries.ts";
import { COUNTRY, COUNTY, type GazetteerPlace, STATE, TOWN } from "../../lib/odp/places/gazetteer.ts";
import { bareName, nameKey } from "../../lib/odp/places/mentions.ts";
import type { Country, Sources, Town } from "./sources.ts";

/** The directory has villages in these countries. Elsewhere a small town's name would only be noise. */
const COVERED = new Set("US CA GB IE AU NZ DE AT CH FR BE NL LU IT ES PT DK SE NO FI CZ GR MT CY".split(" "));
/** In people: for a town to be kept outside those countries, and to keep its other names inside and outside them. */
const LEAST_POPULATION = { town: 5000, coveredAliases: 8000, aliases: 50_000, anyScript: 1_000_000 };
/** GeoNames gives some villages no population. */
const VILLAGE = 300;
/** The languages in which every country is named. */
const LANGUAGES =
  "ar bg ca cs da de el es et fi fr gl he hr hu id it ja ko lt lv nl no pl pt ro ru sk sl sv tr uk vi zh zh-TW";
/** An area code is of use where numbers are often written without their country. With its calling code it has at most this many digits. */
const PREFIX_DIGITS: Record<string, number> = {
  US: 4,
  CA: 4,
  GB: 6,
  IE: 5,
  DE: 6,
  AT: 6,
  CH: 4,
  NL: 5,
  IT: 6,
  ES: 5,
};
/** Names that the directory and addresses use, and no source has. */
const OTHER_NAMES: Record<string, string[]> = {
  "US.DC": ["Washington DC"],
  "IE.L.23": ["Offaly"],
  "IE.L.18": ["Longford"],
  "IE.U.02": ["Cavan"],
  "IE.M.42": ["Limerick"],
};
/** GeoNames lists these among dozens of rare names. */
const NICKNAMES: Record<string, string[]> = {
  "Kingston upon Hull": ["Hull"],
  "New York City": ["NYC"],
  Philadelphia: ["Philly"],
  "Las Vegas": ["Vegas"],
  "Mexico City": ["CDMX"],
  Bengaluru: ["Bangalore"],
};
/** Here "Travis" alone seldom means Travis County. */
const COUNTIES_GO_BY_FULL_NAME = new Set(["US", "CA", "AU"]);

interface Node extends GazetteerPlace {
  parent?: Node;
  children: Node[];
}

/** Every country, state, county and town, depth first and the larger first. */
export function placesOfWorld(sources: Sources): GazetteerPlace[] {
  const areas = new Map<string, Node>();
  for (const country of sources.countries) areas.set(country.iso, countryNode(country));
  for (const { code, name } of sources.regions) {
    const parent = areas.get(code.slice(0, code.lastIndexOf(".")));
    if (parent) areas.set(code, regionNode(code, name, parent));
  }
  addTowns(sources, areas);
  for (const country of sources.countries) {
    const places = listed(areas.get(country.iso) as Node);
    addSubdivisionNames(sources, country, places);
    addAreaCodes(sources, country, places);
  }
  return sources.countries.flatMap(({ iso }) => listed(areas.get(iso) as Node));
}

function listed(node: Node): Node[] {
  const children = node.children.filter(({ population }) => population > 0);
  return [node, ...children.sort((a, b) => b.population - a.population).flatMap(listed)];
}

function nodeIn(parent: Node, place: Omit<GazetteerPlace, "depth">): Node {
  const node = { ...place, depth: parent.depth + 1, parent, children: [] };
  parent.children.push(node);
  return node;
}

function countryNode({ iso, name, population, languages }: Country): Node {
  const spoken = languages.split(",").map((tag) => tag.split("-")[0]);
  const inLanguages = (codes: string[]): string[] => codes.flatMap((code) => countryNamesOf(iso, code));
  return {
    level: COUNTRY,
    depth: 0,
    country: { code: iso, languages: spoken.filter(Boolean).slice(0, 3) },
    population: Math.max(population, VILLAGE),
    names: [name, ...inLanguages(["en"])].map(nameKey),
    aliases: inLanguages(LANGUAGES.split(" ")).map(nameKey),
    children: [],
  };
}

function regionNode(code: string, name: string, parent: Node): Node {
  const level = parent.level === COUNTRY ? STATE : COUNTY;
  const names = [name, ...(OTHER_NAMES[code] ?? [])].map(nameKey);
  const bare = nameKey(bareName(name));
  const isBareRare = level === COUNTY && COUNTIES_GO_BY_FULL_NAME.has(code.slice(0, 2));
  const irish = code.startsWith("IE.")
    ? [...names, bare].flatMap((key) => [`county ${key}`, `co ${key}`])
    : [];
  return nodeIn(parent, {
    level,
    population: 0,
    names: [...names, ...irish, ...(isBareRare ? [] : [bare])],
    aliases: [bare],
  });
}

function addTowns({ towns, townsWithCounties, countries }: Sources, areas: Map<string, Node>): void {
  const spot = (name: string, latitude: number): string => `${name} ${latitude.toFixed(1)}`;
  const counties = new Map(
    townsWithCounties.map(({ name, lat, lng, admin2 }) => [spot(name, +lat) + Math.round(+lng), admin2]),
  );
  const scripts = new Map(countries.map(({ iso }) => [iso, scriptOf(iso)]));
  for (const town of towns) {
    const { name, countrycode, admin1code } = town;
    const population = Math.max(town.population, VILLAGE);
    const state = `${countrycode}.${admin1code}`;
    const county = `${state}.${counties.get(spot(name, town.latitude) + Math.round(town.longitude))}`;
    const parent = areas.get(county) ?? areas.get(state) ?? areas.get(countrycode);
    // "Lyon 03" is a district, and its name would read as the city's.
    if (!parent || /\d/.test(name) || (!COVERED.has(countrycode) && population < LEAST_POPULATION.town))
      continue;
    for (let area = parent; area.parent; area = area.parent) area.population += population;
    const aliases = aliasesOf(town, scripts.get(countrycode)).map(nameKey);
    nodeIn(parent, { level: TOWN, population, names: shortNames(town).map(nameKey), aliases });
  }
}

/** People write "Frankfurt" for Frankfurt am Main, and "New York" for New York City. */
function shortNames({ name, population }: Town): string[] {
  const short = name.replace(
    /(?: (?:am|an der|im|in der|upon|on|de la|del) |-(?:sur|la|le|les|en|upon|on)-| \().*/,
    "",
  );
  const isCity = population >= LEAST_POPULATION.anyScript;
  return [name, short, ...(NICKNAMES[name] ?? []), ...(isCity ? [name.replace(/ City$/, "")] : [])];
}

function aliasesOf({ alternatenames, countrycode, population }: Town, script?: RegExp): string[] {
  const least = COVERED.has(countrycode) ? LEAST_POPULATION.coveredAliases : LEAST_POPULATION.aliases;
  if (population < least) return [];
  // Latin names in capitals are airport codes, and those in lower case are machines' transliterations.
  return alternatenames.filter((name) =>
    /^\p{sc=Latin}/u.test(name)
      ? /^\p{Lu}.*\p{Ll}/u.test(name) && name.length > 3 && bareName(name) === name
      : population >= LEAST_POPULATION.anyScript || script?.test(name),
  );
}

/** Matches a name in the script of the country's main language. */
function scriptOf(country: string): RegExp {
  const { script = "Latn" } = new Intl.Locale(`und-${country}`).maximize();
  const unicode = { Hans: "Han", Hant: "Han", Jpan: "Han", Kore: "Hang" }[script] ?? script;
  return new RegExp(`^\\p{sc=${unicode}}`, "u");
}

/** GeoNames' packages give a region one name, mostly the English one. ISO's list has the local one. */
function addSubdivisionNames(
  { subdivisions, englishSubdivisions }: Sources,
  { iso }: Country,
  places: Node[],
): void {
  const regions = places.filter(({ level }) => level === STATE || level === COUNTY);
  for (const [code, local] of Object.entries(subdivisions).filter(([code]) => code.startsWith(iso))) {
    const english = englishSubdivisions[code.replace("-", "").toLowerCase()] ?? local[0];
    const keys = [english, ...local].map((name) => nameKey(bareName(name.replace(/ \[.*/, ""))));
    const region = regions.find(({ aliases }) => keys.includes(aliases[0]));
    region?.names.push(...keys);
  }
}

/** An area code becomes a name of its state, or of the county around its town: "+1217", "+441947". */
function addAreaCodes({ phonePrefixes }: Sources, { iso, phone }: Country, places: Node[]): void {
  if (!(iso in PREFIX_DIGITS)) return;
  const byName = new Map<string, Node>();
  const bySize = places.toSorted((a, b) => b.level - a.level || a.population - b.population);
  for (const place of bySize) for (const name of [...place.aliases, ...place.names]) byName.set(name, place);
  for (const [prefix, name] of Object.entries(phonePrefixes)) {
    if (!prefix.startsWith(phone) || prefix.length > PREFIX_DIGITS[iso]) continue;
    const place = byName.get(nameKey(name.replace(/^Washington State$/, "Washington")));
    // The United States and Canada share a calling code, and each has towns named like the other's states.
    if (phone === "1" && place?.level !== STATE) continue;
    (place?.level === TOWN ? place.parent : place)?.names.push(`+${prefix}`);
  }
}
