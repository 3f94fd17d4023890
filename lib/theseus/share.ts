import { type Belief, mixBeliefs } from "../classify/belief.ts";
import type { Link } from "./link.ts";

/** A long list drifts in topic, so it shares in runs of at most this many links. */
const LONGEST_RUN = 12;
/** What a link's run counts for, beside 1 for its own context. Fitted on dev/links. */
const RUN_WEIGHT = 0.7;

/** Mixes each link's belief with those of its neighbours in the same list, which tend to share its topic. */
export function shareWithinLists(links: readonly Link[], beliefs: readonly Belief[]): Belief[] {
  const shared = [...beliefs];
  for (const run of runsOf(links)) {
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

/** The places of each list's links, cut into runs of about equal length. */
export function runsOf(links: readonly Link[]): number[][] {
  const lists = new Map<Link["list"], number[]>();
  links.forEach(({ list }, place) => {
    if (list !== undefined) lists.get(list)?.push(place) ?? lists.set(list, [place]);
  });
  return [...lists.values()].flatMap((places) => {
    const count = Math.ceil(places.length / LONGEST_RUN);
    const startOf = (run: number): number => Math.round((run * places.length) / count);
    return Array.from({ length: count }, (_, run) => places.slice(startOf(run), startOf(run + 1)));
  });
}
