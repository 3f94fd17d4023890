import type { Page } from "../../core/pageparse/page.ts";
import { type Weighting, weigh, weightedCount } from "../../core/pageparse/weighting.ts";
import { stopWordsOf } from "../../core/text/stop-words.ts";
import { addWeight } from "../../core/text/sums.ts";
import { termOf } from "../../core/text/terms.ts";

/** A page's terms, each with its count weighted by tag class. */
export type TermCounts = Map<string, number>;

export function termCountsOf({ words }: Page, weighting: Weighting): TermCounts {
  const counts: TermCounts = new Map();
  const stopWords = stopWordsOf("en");
  for (const [word, byClass] of words) {
    if (!stopWords.has(word)) addWeight(counts, termOf(word), weightedCount(byClass, weighting));
  }
  return counts;
}

/** KeyGen's classifier: the `k` training pages with the highest cosine vote. A tie goes to the nearest. */
export function nearestNeighbours(
  training: readonly { counts: TermCounts; label: string }[],
  weighting: Weighting,
  k: number,
): (counts: TermCounts) => string[] {
  const pagesWith = new Map<string, number>();
  for (const { counts } of training) for (const term of counts.keys()) addWeight(pagesWith, term, 1);
  const vectorOf = (counts: TermCounts): [term: string, weight: number][] => {
    const known = [...counts].filter(([term]) => pagesWith.has(term));
    const idfs = known.map(([term]) => Math.log(training.length / (pagesWith.get(term) as number)));
    const weights = weigh(
      known.map(([, count]) => count),
      idfs,
      weighting,
    );
    return known.map(([term], place) => [term, weights[place]]);
  };

  const postings = new Map(
    [...pagesWith.keys()].map((term) => [term, { pages: [] as number[], weights: [] as number[] }]),
  );
  training.forEach(({ counts }, page) => {
    for (const [term, weight] of vectorOf(counts)) {
      postings.get(term)?.pages.push(page);
      postings.get(term)?.weights.push(weight);
    }
  });

  return (counts) => {
    const cosines = new Float64Array(training.length);
    for (const [term, weight] of vectorOf(counts)) {
      const { pages = [], weights = [] } = postings.get(term) ?? {};
      for (let place = 0; place < pages.length; place++) cosines[pages[place]] += weight * weights[place];
    }
    const nearest = [...cosines.keys()]
      .filter((page) => cosines[page] > 0)
      .sort((a, b) => cosines[b] - cosines[a]);
    const votes = new Map<string, number>();
    for (const page of nearest.slice(0, k)) addWeight(votes, training[page].label, 1);
    return [...votes].sort((a, b) => b[1] - a[1]).map(([label]) => label);
  };
}
