import { isWithin, readable } from "../../../core/tree/path.ts";
import { entryWithSite } from "../../../odp/editing/entry-with-site.ts";
import { judgeFit } from "../../../odp/editing/fit.ts";
import { type Neighbours, neighbourhoodOf, rankNeighbours } from "../../../odp/editing/neighbours.ts";
import { styleHints } from "../../../odp/editing/style-guide.ts";
import { classifyWithEvidence, whereListed } from "../../classify/classify.ts";
import { inTime } from "../../runtime/in-time.ts";
import { currentIndex } from "../../storage/index/current-index.ts";
import { readCorrection } from "../corrections/store.ts";
import { groupsOf } from "./groups.ts";
import type { Assessment, Inquiry } from "./messages.ts";

/** All that the assistant shows of a draft. */
export async function assess({ draft, onlyBelow, site }: Inquiry): Promise<Assessment> {
  const { url, category } = draft;
  const page = entryWithSite(draft, site);
  const within = onlyBelow ? category : "";
  const [fullResult, listing, correction] = await Promise.all([
    classifyWithEvidence({ url, page, within, filedIn: category }),
    whereListed(url),
    // Where the user's database cannot be opened, the index still answers.
    inTime(readCorrection(url)).catch(() => undefined),
  ]);
  const { index, result } = fullResult;
  const isUnknown = index.tree.find(within) === undefined;
  const hasText = page.words.length > 0;
  return {
    groups: hasText || url ? await groupsOf(fullResult, page, within) : [],
    notes: [...result.notes, ...(isUnknown ? [`The index does not know ${readable(within)}.`] : [])],
    hints: styleHints(draft),
    fit: category && hasText ? await judgeFit(index, page, category, url) : undefined,
    listing,
    correction: correction?.key,
  };
}

export async function neighboursOf(inquiry: Inquiry & { path: string }): Promise<Neighbours> {
  const { draft, onlyBelow, site, path } = inquiry;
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
