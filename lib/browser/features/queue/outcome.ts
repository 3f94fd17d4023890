import { isAlphabetLevel, readablePath } from "../../../core/tree/path.ts";
import { proposalFor } from "./proposal.ts";
import { betterNearby, firstOffer, type Row } from "./row.ts";

/** A row's line in the list: its decision, or else as a question what Enter would decide. `twin` is the entry that it repeats. */
export function outcomeOf(row: Row, twin?: Row): string {
  const { decision, review } = row;
  if (decision?.kind === "keep") return "Kept";
  if (decision?.kind === "reject") return ["Rejected", decision.reason].filter(Boolean).join(": ");
  if (decision) return `Moved to ${endOf(decision.path, 1)}`;
  if (!review) return "";
  const proposal = proposalFor(row, twin);
  if (proposal?.kind === "reject") return `Reject: ${proposal.reason}?`;
  if (proposal?.kind === "move") return `Move to ${endOf(proposal.path, 2)}?`;
  const better = betterNearby(row);
  if (proposal) return better ? `Keep? Or ${endOf(better, 2)}` : "Keep?";
  const offer = firstOffer(row);
  return offer ? `Perhaps ${endOf(offer.path, 1)}` : "Not enough to go on";
}

function endOf(path: string, names: number): string {
  const topics = path.split("/").filter((name) => !isAlphabetLevel(name));
  return readablePath(topics.slice(-names).join("/"));
}
