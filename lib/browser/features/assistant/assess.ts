import { resolveCategory } from "../../../core/search/resolve.ts";
import { isWithin, readablePath } from "../../../core/tree/path.ts";
import { entryWithSite } from "../../../odp/editing/entry-with-site.ts";
import { judgeFit } from "../../../odp/editing/fit.ts";
import { type Neighbours, neighbourhoodOf, rankNeighbours } from "../../../odp/editing/neighbours.ts";
import { styleHints } from "../../../odp/editing/style-guide.ts";
import { classifyWithEvidence, type FullResult, whereListed } from "../../classify/classify.ts";
import { inTime } from "../../runtime/in-time.ts";
import { currentIndex } from "../../storage/index/current-index.ts";
import { readCorrection } from "../corrections/store.ts";
import { chancesAbove, groupsOf } from "./groups.ts";
import type { Assessment, Inquiry } from "./messages.ts";

/** All that the assistant shows of a draft. */
export async function assess(asked: Inquiry): Promise<Assessment> {
  const inquiry = await resolved(asked);
  const { draft, site } = inquiry;
  const page = entryWithSite(draft, site);
  const request = { url: draft.url, page, within: branchOf(inquiry), filedIn: draft.category };
  return assessResult(await classifyWithEvidence(request), inquiry);
}

/** The same for a draft that has been classified already. */
export async function assessResult(fullResult: FullResult, inquiry: Inquiry): Promise<Assessment> {
  const { index, result } = fullResult;
  const { draft, site } = inquiry;
  const { url, category } = draft;
  const page = entryWithSite(draft, site);
  const within = branchOf(inquiry);
  const hasText = page.words.length > 0;
  const [listing, correction] = await Promise.all([
    whereListed(url),
    // Where the user's database cannot be opened, the index still answers.
    inTime(readCorrection(url)).catch(() => undefined),
  ]);
  const fit = category && hasText ? await judgeFit(index, page, category, url) : undefined;
  const isUnknown = index.tree.find(within) === undefined;
  const groups = hasText || url ? await groupsOf(fullResult, within, fit?.betterIn) : [];
  return {
    groups,
    chances: chancesAbove(fullResult, groups),
    isLocal: result.isLocal,
    notes: [...result.notes, ...(isUnknown ? [`Clew does not know ${readablePath(within)}.`] : [])],
    uncovered: result.uncovered,
    hints: styleHints(draft),
    warnings: result.warnings,
    fit,
    listing,
    correction: correction?.key,
  };
}

/** The inquiry with the category that was meant. A mere name that leaves doubt is asked about, and judges nothing. */
async function resolved(inquiry: Inquiry): Promise<Inquiry> {
  const { draft } = inquiry;
  const { path, missing } = resolveCategory(await currentIndex(), draft.category);
  const category = path ?? missing ?? (draft.category.includes("/") ? draft.category : "");
  return { ...inquiry, draft: { ...draft, category } };
}

function branchOf({ draft, onlyBelow }: Inquiry): string {
  return onlyBelow ? draft.category : "";
}

export async function neighboursOf(inquiry: Inquiry & { path: string }): Promise<Neighbours> {
  const { path } = inquiry;
  const { draft, onlyBelow, site } = await resolved(inquiry);
  const { tree } = await currentIndex();
  const page = entryWithSite(draft, site);
  const { belief } = await classifyWithEvidence({
    url: draft.url,
    page,
    filedIn: draft.category,
    ...neighbourhoodOf(tree, path),
  });
  const neighbours = rankNeighbours(tree, belief, path, draft.title);
  const staysInside = !onlyBelow || isWithin(neighbours.parent ?? "", draft.category);
  return staysInside ? neighbours : { siblings: [], children: neighbours.children };
}
