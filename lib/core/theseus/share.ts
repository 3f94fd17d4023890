import { type Belief, mixBeliefs } from "../classify/belief.ts";
import type { Profile } from "../classify/profile.ts";
import { normalise } from "../packed/vectors.ts";
import type { PageLink } from "./link.ts";

/** A long list drifts in topic, so it shares in runs of at most this many links. */
const LONGEST_RUN = 12;
/** What a link's run counts for, beside 1 for its own context. Chosen on dev/links. */
const RUN_WEIGHT = 0.5;

/** Leans each link's vector towards those of its run, which tend to share its topic. Its words stay its own. */
export function shareVectors(runs: number[][], profiles: readonly Profile[]): Profile[] {
  const shared = [...profiles];
  for (const run of runs) {
    const vectors = run.map((place) => profiles[place].vector).filter((vector) => vector !== undefined);
    if (vectors.length === 0) continue;
    const sum = new Float32Array(vectors[0].length);
    for (const vector of vectors) for (let at = 0; at < sum.length; at++) sum[at] += vector[at];
    for (const place of run) {
      const vector = profiles[place].vector?.slice() ?? new Float32Array(sum.length);
      for (let at = 0; at < sum.length; at++) vector[at] += (RUN_WEIGHT * sum[at]) / vectors.length;
      shared[place] = { ...profiles[place], vector: normalise(vector) };
    }
  }
  return shared;
}

/** The same for runs that have no vectors, as in a language without a word table: they mix their beliefs. */
export function shareBeliefs(runs: number[][], beliefs: readonly Belief[]): Belief[] {
  const shared = [...beliefs];
  for (const run of runs) {
    const mean = mixBeliefs(run.map((place) => [beliefs[place], 1]));
    for (const place of run) {
      shared[place] = mixBeliefs([
        [beliefs[place], 1],
        [mean, RUN_WEIGHT],
      ]);
    }
  }
  return shared;
}

/** Cuts a run into one for each language, as links in different languages belong in different branches. */
export function byLanguage(run: number[], profiles: readonly Profile[]): number[][] {
  const languages = new Set(run.map((place) => profiles[place].language));
  return [...languages].map((language) => run.filter((place) => profiles[place].language === language));
}

/** The runs that hold the `wanted` links, each as a list of its own: all that their categories depend on. */
export function withNeighbours(wanted: readonly PageLink[], links: readonly PageLink[]): PageLink[] {
  const runs = runsOf(links).filter((run) => run.some((place) => wanted.includes(links[place])));
  return [
    ...wanted.filter(({ list }) => list === undefined),
    ...runs.flatMap((run, list) => run.map((place) => ({ ...links[place], list }))),
  ];
}

/** The places of each list's links, cut into runs of about equal length. */
export function runsOf(links: readonly PageLink[]): number[][] {
  const lists = new Map<PageLink["list"], number[]>();
  links.forEach(({ list }, place) => {
    if (list !== undefined) lists.get(list)?.push(place) ?? lists.set(list, [place]);
  });
  return [...lists.values()].flatMap((places) => {
    const count = Math.ceil(places.length / LONGEST_RUN);
    const startOf = (run: number): number => Math.round((run * places.length) / count);
    return Array.from({ length: count }, (_, run) => places.slice(startOf(run), startOf(run + 1)));
  });
}
