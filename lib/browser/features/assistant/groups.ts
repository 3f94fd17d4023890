import { type Suggestion, suggestionAt } from "../../../core/classify/classify.ts";
import { shownOf } from "../../../core/classify/shown.ts";
import { byTopic } from "../../../core/classify/topics.ts";
import { isWithin } from "../../../core/tree/path.ts";
import type { RegionalSuggestion } from "../../../odp/places/locate.ts";
import { branchKindOf, pickApart } from "../../../odp/tree/branches.ts";
import { languageName } from "../../../odp/tree/languages.ts";
import type { FullResult } from "../../classify/classify.ts";
import { type LevelChances, levelChances } from "../../classify/result.ts";
import { shortNameOf } from "../../views/short-name.ts";
import type { Group, Offer } from "./messages.ts";

type Row = Suggestion & Partial<RegionalSuggestion>;
type Listed = Omit<Group, "offers"> & { offers: Omit<Offer, "examples">[] };

/**
 * The suggestions by kind of branch, the kind that an editor would use first. With `within`, none lies outside it.
 * `betterIn` is the category that the verdict names, which is among them so that it can be chosen.
 */
export async function groupsOf(fullResult: FullResult, within: string, betterIn?: string): Promise<Group[]> {
  const { index, belief, content, result } = fullResult;
  const picks = pickApart(belief, content);
  const others = within ? [groupWithin(fullResult, within)] : byLanguage(fullResult, picks.world);
  const known = within ? [] : rowsAt(fullResult, picks.regional);
  // The best place is the one that every other view gives, so none may be sorted above it.
  const places = result.regional
    .filter(({ path }) => isWithin(path, within) && !picks.regional.includes(path))
    .filter(({ confidence }, _, [best]) => confidence <= best.confidence);
  const regional = { title: "Regional", remark: result.whyLocal, offers: offersOf([...known, ...places]) };
  const groups: Listed[] = result.isLocal ? [regional, ...others] : [...others, regional];
  if (betterIn && isWithin(betterIn, within)) {
    groups.push({
      title: "Nearby",
      offers: [{ path: betterIn, reason: "better than the present category" }],
    });
  }

  const examples = await index.examples();
  const seen = new Set<string>();
  return groups
    .map(({ offers, ...group }) => ({
      ...group,
      offers: offers
        .filter(({ path }) => !seen.has(path) && seen.add(path))
        .map((offer) => {
          const category = index.tree.find(offer.path);
          return { ...offer, examples: category === undefined ? [] : examples.hostsIn(category) };
        }),
    }))
    .filter(({ offers }) => offers.length > 0);
}

/** Each level's chance by the belief that its suggestion's comes from. The places' do not come from a belief. */
export function chancesAbove({ index, belief }: FullResult, groups: Group[]): LevelChances {
  const offers = groups.flatMap((group) => group.offers);
  const ofKind = (kind: string): Offer[] => offers.filter(({ path }) => branchKindOf(path) === kind);
  return {
    ...levelChances(belief, ofKind("world")),
    ...levelChances(byTopic(index, belief), ofKind("topical")),
  };
}

function groupWithin({ index, result }: FullResult, within: string): Listed {
  const title = `In or below ${shortNameOf(within)}`;
  // Within a category that the index lacks, there was nothing to choose between.
  if (index.tree.find(within) !== undefined) return { title, offers: offersOf(result.suggestions) };
  return { title, offers: result.suggestions.map(({ path }) => ({ path, reason: "within this category" })) };
}

/** The branch of the text's own language, and then its topic in English. */
function byLanguage(fullResult: FullResult, worldPaths: string[]): Listed[] {
  const { index, result } = fullResult;
  const language = result.language === "en" ? undefined : languageName(result.language);
  const branch = index.rules.branchOfLanguage(result.language);
  const world = rowsAt(fullResult, worldPaths).map((row) =>
    row.path === branch ? { ...row, reason: `written in ${language}` } : row,
  );
  return [
    { title: "World", remark: language && `The text is in ${language}.`, offers: offersOf(world) },
    {
      title: "Topical",
      remark: language && "What it is about. Only sites in English are listed here.",
      offers: offersOf(result.topics),
    },
  ];
}

/** The result's own suggestions come with reasons that the text does not give, such as a listing. */
function rowsAt({ index, profile, belief, result }: FullResult, paths: string[]): Suggestion[] {
  return paths.map(
    (path) =>
      result.suggestions.find((each) => each.path === path) ?? suggestionAt(index, profile, belief, path),
  );
}

function offersOf(rows: Row[]): Listed["offers"] {
  const suggestions = rows.map((row) =>
    row.words.length === 0 && row.reason ? { ...row, words: [row.reason] } : row,
  );
  return shownOf({ suggestions }).map(({ path, confidence, words, topic }) => ({
    path,
    confidence,
    reason: words.join(", "),
    ...(topic && !path.endsWith(`/${topic}`) && { topic }),
  }));
}
