import { isOutline } from "../tree/size.ts";
import type { Scorer } from "./scorer.ts";

/** The place root, a continent, a country. Below come states, and in some countries counties below those. */
const COUNTRY_DEPTH = 3;
const COUNTY_DEPTH = 5;
/** A site is listed by topic as well as by place, so a place never takes more than this. */
const MOST_CHANCE = 0.3;

/** The places that a page names on the way to a category. */
interface Address {
  places: number[];
  /** The terms of their names. */
  terms: Set<string>;
}

/**
 * The place in or below `top` that a page names together with a place around it, as in "Austin, Texas", in a country
 * that the index has only in outline. The ranker never goes there, as it learned from branches that have sites.
 * Its chance is the share of the page that the names make up, so an address in a footer changes next to nothing.
 */
export function namedPlaceOf(scorer: Scorer, top: number): { category: number; chance: number } | undefined {
  const { tree, rules } = scorer.index;
  const root = tree.find(rules.placeRoot);
  if (root === undefined || !(tree.holds(top, root) || tree.holds(root, top))) return undefined;
  const shareOf = ({ terms }: Address): number =>
    scorer.profile.terms.reduce((sum, { term, weight }) => (terms.has(term) ? sum + weight ** 2 : sum), 0);
  let best = { category: root, share: 0 };

  function visit(category: number, above: Address): void {
    const depth = tree.depths[category];
    if (depth === COUNTRY_DEPTH && !isOutline(tree, category)) return;
    const address = depth < COUNTRY_DEPTH ? above : extended(scorer, above, category, top);
    if (address !== above && address.places.length > 1 && tree.holds(top, category)) {
      const share = shareOf(address);
      // Of two namesakes, such as a county and a town, the smaller place is more often meant.
      if (share > best.share || (share === best.share && depth > tree.depths[best.category]))
        best = { category, share };
    }
    // Towns are looked through only where their state or county is named.
    if (depth >= COUNTY_DEPTH && address.places.every((place) => tree.depths[place] === COUNTRY_DEPTH))
      return;
    for (let child = category + 1; child < tree.ends[category]; child = tree.ends[child])
      visit(child, address);
  }

  visit(root, { places: [], terms: new Set() });
  if (best.share === 0) return undefined;
  const whole = scorer.profile.terms.reduce((sum, { weight }) => sum + weight ** 2, 0);
  return { category: best.category, chance: Math.min(MOST_CHANCE, best.share / whole) };
}

/** The address with this category, if it is a further place that the page names, or one that the user chose to look in. */
function extended(scorer: Scorer, address: Address, category: number, top: number): Address {
  const { tree, rules } = scorer.index;
  // A category keeps its name's terms as keywords, so one without a score is not named.
  const isNamed = scorer.keywords(category) > 0 && scorer.name(category).share === 1;
  if (!isNamed && !tree.holds(category, top)) return address;
  const { terms } = scorer.forkTree.names.of(category);
  if (terms.every((term) => address.terms.has(term)) || !rules.isPlace(tree.pathOf(category))) return address;
  return { places: [...address.places, category], terms: new Set([...address.terms, ...terms]) };
}
