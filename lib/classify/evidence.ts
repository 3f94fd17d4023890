import type { Index } from "../index/open-index.ts";
import type { Profile } from "./profile.ts";

const MOST_WORDS = 5;

/** The page's own words that speak most for a category, strongest first. */
export function evidenceFor({ tree, keywords }: Index, profile: Profile, path: string): string[] {
  const lineage = tree.lineageOf(tree.findNearest(path));
  return profile.terms
    .map(({ id, word, weight }) => ({
      word,
      strength: weight * lineage.reduce((sum, category) => 0.6 * sum + keywords.weightIn(id, category), 0),
    }))
    .filter(({ strength }) => strength > 0)
    .sort((a, b) => b.strength - a.strength)
    .slice(0, MOST_WORDS)
    .map(({ word }) => word);
}
