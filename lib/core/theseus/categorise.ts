import { type Belief, beliefOf, mixBeliefs } from "../classify/belief.ts";
import { believeQuickly } from "../classify/believe.ts";
import { type Classification, conclude, suggestionAt } from "../classify/classify.ts";
import type { Profile } from "../classify/profile.ts";
import { SUGGESTION_COUNT } from "../classify/suggest.ts";
import type { Index } from "../index/open-index.ts";
import { mapInBatches } from "../text/map-in-batches.ts";
import { calibrate } from "./calibrate.ts";
import type { PageLink } from "./link.ts";
import type { MatchVector } from "./match-vectors.ts";
import { languageOfLink, languagesOfLists, profileLink } from "./profile-link.ts";
import { roughBelief } from "./rough-belief.ts";
import { byLanguage, runsOf, shareBeliefs, shareVectors } from "./share.ts";
import { type StrictOptions, strictTheseus } from "./strict.ts";

/** What a strict match counts for each segment below the first, beside 1 for the keyword sets. More lowers accuracy. */
const MATCH_WEIGHT = 0.05;
/** The chance that a site belongs where the directory lists it. The rest allows for sites that have changed. */
const LISTED_CHANCE = 0.98;

export interface CategoriseOptions extends StrictOptions {
  /** The category of the directory page whose listings these links are. */
  category?: string | null;
  /** Whether the words in a link's own URL count too, as they should for a bookmark. */
  readsUrls?: boolean;
  /** Links after this many are placed at level 2 only, which bounds the time that a long page takes. */
  mostInDepth?: number;
  /** Awaited between batches of links, so that the caller's other work can go on. */
  pause?: () => Promise<void>;
}

export interface BelievedLink extends PageLink {
  profile: Profile;
  belief: Belief;
}

export interface CategorisedLink extends BelievedLink, Classification {}

/** Where each link's target belongs, going by its context path and by the other links of its list. */
export async function believeLinks(
  index: Index,
  links: readonly PageLink[],
  options: CategoriseOptions = {},
): Promise<BelievedLink[]> {
  const { category, readsUrls, mostInDepth = links.length, pause } = options;
  const ofLists = languagesOfLists(links);
  const matchesOf = await strictTheseus(index, options);
  const languageOf = (link: PageLink): string =>
    (category && index.rules.languageOfPath(category)) || languageOfLink(index, link, ofLists.get(link.list));
  const languages = await mapInBatches(links, languageOf, pause);
  await Promise.all([...new Set(languages)].map((language) => index.model.wordTables.load(language)));
  const profileOf = (link: PageLink, place: number): Profile =>
    profileLink(index, link, languages[place], readsUrls);
  const ownProfiles = await mapInBatches(links, profileOf, pause);
  const runs = runsOf(links).flatMap((run) => byLanguage(run, ownProfiles));
  const profiles = shareVectors(runs, ownProfiles);

  function beliefAt(profile: Profile, place: number): Belief {
    const soften = (belief: Belief): Belief =>
      calibrate(belief, index.model.calibration.temperatures.context);
    const rough = place < mostInDepth ? undefined : roughBelief(index, profile, soften);
    const byWords = rough ?? believeQuickly(index, profile, soften);
    if (category) return asListed(byWords, category);
    // The tagger and WordNet are English, as are the titles that a match must start from.
    if (rough || profile.language !== "en") return byWords;
    return blend(index, byWords, matchesOf(links[place].contextPath));
  }
  const beliefs = shareBeliefs(
    runs.filter(([first]) => !profiles[first].vector),
    await mapInBatches(profiles, beliefAt, pause),
  );
  return links.map((link, place) => ({ ...link, profile: profiles[place], belief: beliefs[place] }));
}

/** As `believeLinks`, with an answer and suggestions for each link. */
export async function categoriseLinks(
  index: Index,
  links: readonly PageLink[],
  options: CategoriseOptions = {},
): Promise<CategorisedLink[]> {
  const { category } = options;
  return (await believeLinks(index, links, options)).map((link) => {
    const conclusion = conclude(index, link.profile, link.belief);
    if (!category) return { ...link, ...conclusion };
    // A listing's own category comes first even if it is an alphabet level, which is never picked.
    const suggestions = [
      suggestionAt(index, link.profile, link.belief, category),
      ...conclusion.suggestions.filter(({ path }) => path !== category),
    ];
    return { ...link, ...conclusion, answer: category, suggestions: suggestions.slice(0, SUGGESTION_COUNT) };
  });
}

function blend({ tree }: Index, byKeywords: Belief, winners: MatchVector[]): Belief {
  if (winners.length === 0) return byKeywords;
  const byTitles = beliefOf(winners.map(({ category }) => [tree.pathOf(category), 1 / winners.length]));
  return mixBeliefs([
    [byKeywords, 1],
    [byTitles, MATCH_WEIGHT * (winners[0].vector.length - 1)],
  ]);
}

function asListed(byKeywords: Belief, category: string): Belief {
  return mixBeliefs([
    [beliefOf([[category, 1]]), LISTED_CHANCE],
    [byKeywords, 1 - LISTED_CHANCE],
  ]);
}
