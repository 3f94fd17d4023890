import { type Belief, beliefOf, mixBeliefs } from "../classify/belief.ts";
import { believe } from "../classify/believe.ts";
import { type Classification, conclude, suggestionAt } from "../classify/classify.ts";
import type { Profile } from "../classify/profile.ts";
import { SUGGESTION_COUNT } from "../classify/suggest.ts";
import { languageOfPath } from "../directory/languages.ts";
import type { Index } from "../index/open-index.ts";
import type { Link } from "./link.ts";
import type { Match } from "./match-vectors.ts";
import { languagesOfLists, profileLink } from "./profile-link.ts";
import { shareWithinLists } from "./share.ts";
import { type StrictOptions, strictTheseus } from "./strict.ts";

/** What a strict match counts for each segment below the first, beside 1 for the keyword sets. Fitted on dev/links. */
const MATCH_WEIGHT = 0.1;
/** The chance that a site belongs where the directory lists it. The rest allows for sites that have changed. */
const LISTED_CHANCE = 0.98;

export interface CategoriseOptions extends StrictOptions {
  /** The category of the directory page whose listings these links are. */
  category?: string | null;
  /** Whether the words in a link's own URL count too, as they should for a bookmark. */
  readsUrls?: boolean;
}

export interface CategorisedLink extends Link, Classification {
  belief: Belief;
}

/** Where each link's target belongs, going by its context path and the other links of its list. */
export async function categoriseLinks(
  index: Index,
  links: readonly Link[],
  options: CategoriseOptions = {},
): Promise<CategorisedLink[]> {
  const { category, readsUrls } = options;
  const languages = languagesOfLists(links);
  const profiles = links.map((link) =>
    profileLink(index, link, category ? languageOfPath(category) : languages.get(link.list), readsUrls),
  );
  const byKeywords = profiles.map((profile) => believe(index, profile));
  if (category) {
    return links.map((link, place) => ({
      ...link,
      ...listed(index, profiles[place], byKeywords[place], category),
    }));
  }
  const matchesOf = await strictTheseus(index, options);
  // The tagger and WordNet are English, as are the titles that a match must start from.
  const blended = links.map(({ contextPath }, place) =>
    blend(index, byKeywords[place], profiles[place].language === "en" ? matchesOf(contextPath) : []),
  );
  return shareWithinLists(links, blended).map((belief, place) => ({
    ...links[place],
    ...conclude(index, profiles[place], belief),
    belief,
  }));
}

function blend({ tree }: Index, byKeywords: Belief, winners: Match[]): Belief {
  if (winners.length === 0) return byKeywords;
  const byTitles = beliefOf(winners.map(({ category }) => [tree.pathOf(category), 1 / winners.length]));
  return mixBeliefs([
    [byKeywords, 1],
    [byTitles, MATCH_WEIGHT * (winners[0].vector.length - 1)],
  ]);
}

/** A listing's own category comes first, even if it is an alphabet level or one that the index lacks. */
function listed(
  index: Index,
  profile: Profile,
  byKeywords: Belief,
  category: string,
): Classification & { belief: Belief } {
  const belief = mixBeliefs([
    [beliefOf([[category, 1]]), LISTED_CHANCE],
    [byKeywords, 1 - LISTED_CHANCE],
  ]);
  const { language, suggestions } = conclude(index, profile, belief);
  const others = suggestions.filter(({ path }) => path !== category);
  const first = suggestionAt(index, profile, belief, category);
  return { answer: category, language, suggestions: [first, ...others].slice(0, SUGGESTION_COUNT), belief };
}
