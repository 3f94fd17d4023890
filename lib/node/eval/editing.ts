import { believe } from "../../core/classify/believe.ts";
import { classifyPage } from "../../core/classify/classify.ts";
import { profilePage } from "../../core/classify/profile.ts";
import type { Index } from "../../core/index/open-index.ts";
import { pageOfEntry } from "../../core/pageparse/entry.ts";
import type { Page } from "../../core/pageparse/page.ts";
import { readPage } from "../../core/pageparse/read-page.ts";
import { savedDom } from "../../core/pageparse/saved-dom.ts";
import { cutPath, depthOf, parentOf } from "../../core/tree/path.ts";
import type { Tree } from "../../core/tree/tree.ts";
import { judgeFit } from "../../odp/editing/fit.ts";
import type { Fit } from "../../odp/editing/fit-verdict.ts";
import { keyedNeighbours, neighbourhoodOf, rankNeighbours } from "../../odp/editing/neighbours.ts";
import { pickApart } from "../../odp/tree/branches.ts";
import { readDevSet } from "./dev-sets.ts";
import { type Figures, type FigureTable, isExact, percent, rankingFigures } from "./measures.ts";

/** An entry without its URL, and where the editors filed it. */
export interface FiledEntry {
  page: Page;
  truth: string[];
}

export async function evaluateEditing(index: Index, corpus: string): Promise<FigureTable[]> {
  const entries = (await readDevSet(corpus, "entries")).map(
    ({ description, categories }): FiledEntry => ({ page: pageOfEntry({ description }), truth: categories }),
  );
  const submitted = (await readDevSet(corpus, "homepages")).map(({ html = "", categories }): FiledEntry => {
    const { title, description } = readPage(savedDom(html));
    return { page: pageOfEntry({ title, description }), truth: categories };
  });
  return [
    {
      title: "entries, given a true ancestor",
      rows: { "level 2": belowAncestor(index, entries, 2), "level 3": belowAncestor(index, entries, 3) },
    },
    {
      title: "Does it fit?",
      rows: {
        "entries, rightly filed": await verdictFigures(index, entries),
        "entries, moved": await verdictFigures(index, moved(entries)),
        "entries, moved to a sibling": await verdictFigures(index, movedToSibling(index.tree, entries)),
        "homepages' titles and descriptions, rightly filed": await verdictFigures(index, submitted),
        "homepages' titles and descriptions, moved": await verdictFigures(index, moved(submitted)),
        "homepages' titles and descriptions, moved to a sibling": await verdictFigures(
          index,
          movedToSibling(index.tree, submitted),
        ),
      },
    },
    {
      title: "In the form assistant",
      rows: {
        entries: assistantFigures(index, entries),
        "homepages' titles and descriptions": assistantFigures(index, submitted),
      },
    },
  ];
}

/** With "only below" set to the true ancestor at this level. Shallower entries have none, and are left out. */
function belowAncestor(index: Index, filed: FiledEntry[], level: number): Figures {
  const outcomes = filed
    .filter(({ truth }) => depthOf(truth[0]) >= level)
    .map(({ page, truth }) => ({
      ...classifyPage(index, page, { within: cutPath(truth[0], level) }),
      truth,
    }));
  return {
    "X@1": percent(outcomes, (outcome) => isExact(outcome, 1)),
    "X@5": percent(outcomes, (outcome) => isExact(outcome, 5)),
  };
}

/** "Better in" is a part of "unsure". */
async function verdictFigures(index: Index, filed: FiledEntry[]): Promise<Figures> {
  const fits: Fit[] = [];
  for (const { page, truth } of filed) fits.push(await judgeFit(index, page, truth[0]));
  const share = (verdict: string): number => percent(fits, (fit) => fit.verdict === verdict);
  return {
    yes: share("yes"),
    unsure: share("unsure"),
    "better in": percent(fits, ({ betterIn }) => betterIn !== undefined),
    no: share("no"),
  };
}

/** Each entry in one of its category's siblings, picked by its place in the list. An only child's entries are left out. */
export function movedToSibling(tree: Tree, filed: FiledEntry[]): FiledEntry[] {
  return filed.flatMap(({ page, truth }, place) => {
    const parent = tree.find(parentOf(truth[0]));
    const siblings = (parent === undefined ? [] : tree.childrenOf(parent))
      .map((child) => tree.pathOf(child))
      .filter((path) => !truth.includes(path));
    return siblings.length > 0 ? [{ page, truth: [siblings[place % siblings.length]] }] : [];
  });
}

/** Each entry in the category of another, from half the list on, that lies in none of its own level-2 branches. */
export function moved(filed: FiledEntry[]): FiledEntry[] {
  return filed.flatMap(({ page, truth }, place) => {
    const start = (place + Math.floor(filed.length / 2)) % filed.length;
    const other = [...filed.slice(start), ...filed.slice(0, start)].find(({ truth: [path] }) =>
      truth.every((own) => cutPath(own, 2) !== cutPath(path, 2)),
    );
    return other ? [{ page, truth: other.truth }] : [];
  });
}

/** The topical five. "Two keys" also counts the neighbours of the five that have a digit. */
function assistantFigures(index: Index, filed: FiledEntry[]): Figures {
  const outcomes = filed.map(({ page, truth }) => {
    const profile = profilePage(index, page);
    const { topical, world } = pickApart(believe(index, profile));
    const isKeyedAround = (path: string): boolean => {
      const belief = believe(index, profile, neighbourhoodOf(index.tree, path));
      const keyed = keyedNeighbours(rankNeighbours(index.tree, belief, path, page.title));
      return [keyed.parent, ...keyed.siblings, ...keyed.children].some((each) => truth.includes(each ?? ""));
    };
    // No neighbour can be right unless the suggestion is in the right top category.
    const near = topical.filter((path) => truth.some((each) => cutPath(each, 1) === cutPath(path, 1)));
    return {
      truth,
      answer: null,
      suggestions: topical.map((path) => ({ path, confidence: 0, words: [] })),
      isReached: topical.some((path) => truth.includes(path)) || near.some(isKeyedAround),
      hasWorld: world.length > 0,
    };
  });
  return {
    ...rankingFigures(outcomes),
    "two keys": percent(outcomes, ({ isReached }) => isReached),
    "offered World": percent(outcomes, ({ hasWorld }) => hasWorld),
  };
}
