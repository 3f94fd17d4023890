import { urlWords } from "../../core/classify/profile.ts";
import type { Index } from "../../core/index/open-index.ts";
import type { Page } from "../../core/pageparse/page.ts";
import { readable } from "../../core/tree/path.ts";
import type { Tree } from "../../core/tree/tree.ts";
import { CLUE_WEIGHTS, type Clue, countryClues } from "./country-clues.ts";
import { deepestPlace, findCountry, findState, hasAddressIn } from "./places.ts";

/** Places are looked for in this many characters of each part of a page. */
const MOST_CHARACTERS = 2000;
/** Their towns share names from state to state, so a town counts only once its state is known. */
const NEED_A_STATE = new Set(["US", "CA", "AU"]);
/** Less than any clue, so it only breaks ties: between Georgia and Georgia, the one that has the town wins. */
const KNOWN_TOWN_WEIGHT = 0.5;

export interface RegionalSuggestion {
  /** The deepest place that the index knows. */
  path: string;
  /** What settled the country, and why the path stops where it does. */
  reason: string;
  /** An address or a phone number settled the country, not a mere name or domain. */
  isCertain: boolean;
}

/** A country that a site may be in, with the categories that would follow from it. */
interface Candidate {
  kinds: Clue["kind"][];
  weight: number;
  country?: number;
  place?: number;
}

/** Where under Regional a site belongs. The country is settled first, since a place name alone can be anywhere. */
export function suggestRegional(index: Index, page: Page, url = ""): RegionalSuggestion | undefined {
  const { tree } = index;
  const parts = [page.title, page.description, page.opening, page.closing];
  const text = parts.map((part) => part.slice(0, MOST_CHARACTERS)).join(" | ");
  const stated = countryClues(text, url);
  const clues = stated.length > 0 ? stated : countyClues(tree, text);
  const texts = [text, urlWords(index, url).join(" ")];
  const [best, next] = [...new Set(clues.map(({ country }) => country))]
    .map((code) => clues.filter(({ country }) => country === code))
    .map((own) => candidateOf(tree, own, texts))
    .sort((a, b) => b.weight - a.weight);
  if (best?.country === undefined || best.place === undefined || best.weight === next?.weight)
    return undefined;

  const [country, place] = [best.country, best.place].map((each) => readable(tree.nameOf(each)));
  const stop =
    best.place === best.country
      ? "No single place in it that the index knows is named."
      : `${place} is the deepest place named that the index knows.`;
  return {
    path: tree.pathOf(best.place),
    reason: `${country}, going by the ${new Intl.ListFormat("en-GB").format(best.kinds)}. ${stop}`,
    isCertain: best.kinds.includes("postal address") || best.kinds.includes("phone number"),
  };
}

/** British addresses close with a county where others have a state, and only the index knows the counties. */
function countyClues(tree: Tree, text: string): Clue[] {
  const country = findCountry(tree, "GB");
  return country !== undefined && hasAddressIn(tree, country, text)
    ? [{ kind: "place names", country: "GB" }]
    : [];
}

/** `clues` all speak for one country. The first of `texts` that names a place in it gives the place. */
function candidateOf(tree: Tree, clues: Clue[], texts: string[]): Candidate {
  const weightOf = ({ kind }: Clue): number => CLUE_WEIGHTS[kind];
  const strongest = clues.toSorted((a, b) => weightOf(b) - weightOf(a));
  const kinds = [...new Set(strongest.map(({ kind }) => kind))];
  const weight = kinds.reduce((sum, kind) => sum + CLUE_WEIGHTS[kind], 0);
  const country = findCountry(tree, clues[0].country);
  if (country === undefined) return { kinds, weight };

  const named = strongest.filter(({ state }) => state);
  const states = new Set(named.filter(({ kind }) => kind === named[0].kind).map(({ state }) => state));
  const [state] = states;
  const area = state && states.size === 1 ? findState(tree, country, state) : undefined;
  if (area === undefined && (state || NEED_A_STATE.has(clues[0].country))) {
    return { kinds, weight, country, place: country };
  }
  const from = area ?? country;
  const town = texts.map((text) => deepestPlace(tree, from, text)).find((place) => place !== from);
  return { kinds, weight: weight + (town ? KNOWN_TOWN_WEIGHT : 0), country, place: town ?? from };
}
