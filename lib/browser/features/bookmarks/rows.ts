import type { WebBookmark } from "../../../catalogue/own-folders/bookmark-tree.ts";
import type { Change, Target } from "../../../catalogue/own-folders/change-record.ts";
import type { Proposal } from "../../../catalogue/own-folders/proposals.ts";

/** A line of the preview. */
export interface Row {
  bookmark: WebBookmark;
  /** What happens if it is ticked. A bookmark that Clew can place nowhere has none. */
  change?: Change;
  isTicked: boolean;
  /** The folders to choose from. */
  targets?: Target[];
  /** Why it may be deleted. */
  reason?: string;
}

export interface Group {
  heading: string;
  /** Its rows stay where they are unless the user ticks them. */
  isAside?: boolean;
  rows: Row[];
}

/** By the folder that they would go to, and last those that stay. */
export function groupsOfProposals(proposals: Proposal[], labelOf: (target: Target) => string): Group[] {
  const rowOf = ({ bookmark, targets, isAdvised }: Proposal): Row => ({
    bookmark,
    targets,
    change: targets[0] && { kind: "move", bookmark, target: targets[0] },
    isTicked: isAdvised,
  });
  const advised = proposals.filter(({ isAdvised }) => isAdvised);
  const groups = [...Map.groupBy(advised, ({ targets }) => labelOf(targets[0]))]
    .map(([heading, each]) => ({ heading, rows: each.map(rowOf) }))
    .sort((a, b) => a.heading.localeCompare(b.heading));
  const rest = proposals.filter(({ isAdvised }) => !isAdvised).map(rowOf);
  return rest.length > 0
    ? [...groups, { heading: "Left where they are", isAside: true, rows: rest }]
    : groups;
}

/** Never ticked by Clew. */
export function deletionRow(bookmark: WebBookmark, why: { twin?: WebBookmark; reason?: string }): Row {
  return {
    bookmark,
    change: { kind: "delete", bookmark, twin: why.twin },
    reason: why.reason,
    isTicked: false,
  };
}

/** Makes this row's copy the one that stays, and offers the one that was to stay in its place. */
export function keepInstead(rows: Row[], kept: Row): Row[] {
  const twinOf = ({ change }: Row): WebBookmark | undefined =>
    change?.kind === "delete" ? change.twin : undefined;
  const former = twinOf(kept);
  return rows.map((row) => {
    if (!former || twinOf(row)?.id !== former.id) return row;
    const swapped = deletionRow(row === kept ? former : row.bookmark, { twin: kept.bookmark });
    return { ...swapped, isTicked: row !== kept && row.isTicked };
  });
}

export function tickedChanges(groups: Group[]): Change[] {
  return groups.flatMap(({ rows }) => rows.flatMap(({ change, isTicked }) => (isTicked && change) || []));
}
