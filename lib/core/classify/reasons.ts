import type { CategoryVectors } from "../index/category-vectors.ts";
import type { Index } from "../index/open-index.ts";
import { dot } from "../packed/vectors.ts";
import { addWeight } from "../text/sums.ts";
import { termOf } from "../text/terms.ts";
import { LanguageBranch } from "./language-branch.ts";
import { inEnglish, type Profile } from "./profile.ts";

const MOST_WORDS = 5;
/** A keyword of the parent speaks this much for a category, beside 1 for one of its own. */
const PARENT_SHARE = 0.6;
/** A word this much weaker than the strongest is no reason worth showing. */
const LEAST_SHARE = 0.12;
/** Unrelated words reach this cosine with a category by chance. */
const CHANCE_COSINE = 0.15;

/** The page's own words that speak most for a category, by its keywords and by their vectors, strongest first. */
export function reasonsFor(index: Index, profile: Profile, path: string): string[] {
  const lineage = index.tree.lineageOf(index.tree.findNearest(path));
  const strengths = new Map<string, number>();
  const words = new Map<string, string>();
  const isEnglish = index.rules.languageOfPath(path) === "en";
  const branch = isEnglish || !profile.vector ? undefined : LanguageBranch.of(index, profile.language);
  for (const reasons of [
    byKeywords(index, isEnglish ? inEnglish(profile) : profile, lineage),
    byVectors(index, branch?.forkTree.vectors ?? index.categoryVectors, profile, lineage),
  ]) {
    const total = reasons.reduce((sum, [, strength]) => sum + strength, 0);
    for (const [word, strength] of reasons) {
      if (strength === 0) continue;
      const term = termOf(word);
      if (!words.has(term)) words.set(term, word);
      addWeight(strengths, term, strength / total);
    }
  }
  const strongest = [...strengths].sort((a, b) => b[1] - a[1]).slice(0, MOST_WORDS);
  const reasons = strongest.filter(([, strength]) => strength >= LEAST_SHARE * strongest[0][1]);
  // The reason for a language's branch is that the page is written in such words.
  const isByLanguage = reasons.length === 0 && path === index.rules.branchOfLanguage(profile.language);
  return isByLanguage ? profile.words : reasons.flatMap(([term]) => words.get(term) ?? []);
}

function byKeywords({ keywords }: Index, { terms }: Profile, lineage: number[]): [string, number][] {
  return terms.map(({ id, word, weight }) => [
    word,
    weight * lineage.reduce((sum, category) => PARENT_SHARE * sum + keywords.weightIn(id, category), 0),
  ]);
}

function byVectors(
  { model: { wordVectors } }: Index,
  categoryVectors: CategoryVectors,
  { leadingWords }: Profile,
  lineage: number[],
): [string, number][] {
  const deepest = lineage.flatMap((category) => categoryVectors.rowOf(category) ?? []).at(-1);
  if (!leadingWords || deepest === undefined) return [];
  const category = categoryVectors.addTo(new Float32Array(wordVectors.dimensions), deepest, 1);
  const own = new Float32Array(category.length);
  return leadingWords.map(({ word, row, weight }) => {
    const product = dot(wordVectors.addTo(own.fill(0), row, 1), category);
    return [word, weight * Math.max(0, product - CHANCE_COSINE * wordVectors.lengthOf(row))];
  });
}
