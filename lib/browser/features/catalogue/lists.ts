import { sumOf } from "../../../core/text/sums.ts";
import type { Scope } from "../../storage/user/search.ts";
import type { Overview } from "./overview.ts";
import { TO_REVIEW } from "./routes.ts";

/** A list of links that is no category. */
export interface List {
  route: string;
  name: string;
  scope: Scope;
  count: number;
  /** It is in the tree even when it is empty. */
  isAlwaysShown?: boolean;
}

export function listsOf({ tallies, toReview }: Overview): List[] {
  const all = sumOf(tallies.map(([, links]) => links));
  const doubtful = sumOf(tallies.map(([, , count]) => count));
  const [, , unfiled = 0] = tallies.find(([category]) => category === "") ?? [];
  return [
    { route: "", name: "All links", scope: {}, count: all, isAlwaysShown: true },
    { route: TO_REVIEW, name: "To review", scope: { doubtful: "own" }, count: toReview, isAlwaysShown: true },
    {
      route: "unsure",
      name: "Gathered, unsure",
      scope: { doubtful: "gathered" },
      count: doubtful - toReview,
    },
    { route: "no-category", name: "No category", scope: { isUnfiled: true }, count: unfiled },
  ];
}
