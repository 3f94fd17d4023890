import { chanceWithin } from "../../../core/classify/belief.ts";
import { type Suggestion, suggestionAt } from "../../../core/classify/classify.ts";
import { shownOf } from "../../../core/classify/shown.ts";
import { isWithin, nameOf, readable } from "../../../core/tree/path.ts";
import type { Location, RegionalSuggestion } from "../../../odp/places/locate.ts";
import { pickApart } from "../../../odp/tree/branches.ts";
import { languageName } from "../../../odp/tree/languages.ts";
import type { FullResult } from "../../classify/classify.ts";
import type { Group, Offer } from "./messages.ts";

/** The chance that a listing or the user's data must add to a category to be its reason, where the text gives none. */
const LEAST_GAIN_AS_REASON = 0.1;

/** The suggestions by kind of branch, the kind that an editor would use first. With `within`, none lies outside it. */
export async function groupsOf(fullResult: FullResult, location: Location, within: string): Promise<Group[]> {
  const { index, profile, belief, content, result } = fullResult;
  const examples = await index.examples();
  const language = languageName(result.language);

  function reasonOf({ path, words, reason }: Suggestion & Partial<RegionalSuggestion>): string {
    if (words.length > 0) return words.join(", ");
    if (reason) return reason;
    if (path === index.rules.branchOfLanguage(result.language)) return `written in ${language}`;
    const gain = chanceWithin(belief, path) - chanceWithin(content, path);
    return gain >= LEAST_GAIN_AS_REASON ? "from what is known of this site" : "";
  }

  function offersOf(rows: (Suggestion & Partial<RegionalSuggestion>)[]): Offer[] {
    const suggestions = rows.map((row) => ({ ...row, words: [reasonOf(row)].filter(Boolean) }));
    return shownOf({ suggestions }).map(({ path, confidence, words: [reason], topic }) => {
      const category = index.tree.find(path);
      return {
        path,
        confidence,
        reason,
        examples: category === undefined ? [] : examples.hostsIn(category),
        ...(topic && !path.endsWith(`/${topic}`) && { topic }),
      };
    });
  }

  /** The places found in the text, after `known` ones. */
  function regionalBeside(known: Suggestion[], shown: { path: string }[] = known): Group {
    const found = location.regional.filter(
      ({ path }) => isWithin(path, within) && !shown.some((other) => other.path === path),
    );
    return { title: "Regional", remark: location.why, offers: offersOf([...known, ...found]) };
  }

  function inOrder(others: Group[], regional: Group): Group[] {
    const groups = location.isLocal ? [regional, ...others] : [...others, regional];
    return groups.filter(({ offers }) => offers.length > 0);
  }

  if (within) {
    // Within a category that the index lacks, there was nothing to choose between.
    const offers =
      index.tree.find(within) === undefined
        ? result.suggestions.map(({ path }) => ({ path, reason: "the category of this form", examples: [] }))
        : offersOf(result.suggestions);
    return inOrder(
      [{ title: `In or below ${readable(nameOf(within))}`, offers }],
      regionalBeside([], offers),
    );
  }

  const picks = pickApart(belief, content);
  const rowsAt = (paths: string[]): Suggestion[] =>
    paths.map((path) => suggestionAt(index, profile, belief, path));
  const isForeign = result.language !== "en";
  const world: Group = {
    title: "World",
    remark: isForeign ? `The text is in ${language}.` : undefined,
    offers: offersOf(rowsAt(picks.world)),
  };
  const topical: Group = {
    title: "Topical",
    remark: isForeign ? "What it is about. Only sites in English are listed here." : undefined,
    offers: offersOf(result.topics),
  };
  return inOrder([world, topical], regionalBeside(rowsAt(picks.regional)));
}
