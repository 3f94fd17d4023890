import { beliefOfChances } from "../../../catalogue/links/chances.ts";
import { weightsOf } from "../../../catalogue/links/placement.ts";
import { type Belief, chanceWithin } from "../../../core/classify/belief.ts";
import { reasonsFor } from "../../../core/classify/reasons.ts";
import { pickPaths } from "../../../core/classify/suggest.ts";
import type { Index } from "../../../core/index/open-index.ts";
import { countOf } from "../../../core/text/count.ts";
import { wordsOf } from "../../../core/text/words.ts";
import { profileLink } from "../../../core/theseus/profile-link.ts";
import type { LinkRow } from "../../storage/user/rows.ts";
import { hostOf } from "./switches.ts";

const LONGEST_QUOTE = 70;

/** Names the context that speaks most for the belief: "Linked as ‘PDF’, near ‘Chess openings’, on example.org." */
export function noteOn(index: Index, { url, contexts, sites }: LinkRow, belief: Belief): string {
  const [best = ""] = pickPaths(belief, 1);
  const strengths = weightsOf(contexts).map(
    (weight, place) => weight * chanceWithin(beliefOfChances(contexts[place].chances), best),
  );
  const { page, contextPath, listedIn } = contexts[strengths.lastIndexOf(Math.max(...strengths))];
  const [anchor] = contextPath;
  const [word] = listedIn ? [] : reasonsFor(index, profileLink(index, { url, contextPath }, "en"), best);
  const telling = contextPath.find((phrase) => wordsOf(phrase).includes(word)) ?? anchor;

  const as = anchor ? ` as ${quote(anchor)}` : "";
  const near = telling === anchor ? "" : `, near ${quote(telling)},`;
  const others = sites > 1 ? ` and ${countOf(sites - 1, "other site")}` : "";
  return `Linked${as}${near} on ${hostOf(page)}${others}.`;
}

function quote(phrase: string): string {
  return `‘${phrase.length > LONGEST_QUOTE ? `${phrase.slice(0, LONGEST_QUOTE).trimEnd()}…` : phrase}’`;
}
