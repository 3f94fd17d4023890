import { cutPath, isWithin } from "../../../core/tree/path.ts";
import type { Decision } from "../../../odp/editing/decision.ts";
import { branchKindOf } from "../../../odp/tree/branches.ts";
import { currentEntry } from "../../storage/user/decision-for.ts";
import { firstOffer, type Row } from "./row.ts";

/** Each has a digit, by its place. */
export const REASONS = {
  repeated: "Duplicate",
  dead: "Dead site",
  parked: "Parked domain",
  spam: "Spam",
  adult: "Adult content",
  listed: "Already listed",
  thin: "Too little content",
};

/** Enter moves an entry only to a suggestion that is more likely right than wrong. */
const LEAST_PROPOSED_CHANCE = 0.5;

/** The decision that a row's findings speak for, if they speak for one. `twin` is the entry that it repeats. */
export function proposalFor(row: Row, twin?: Row): Decision | undefined {
  const { review, reading } = row;
  const reject = (cause: keyof typeof REASONS): Decision => ({ kind: "reject", reason: REASONS[cause] });
  if (reading?.state === "dead" || reading?.state === "parked") return reject(reading.state);
  if (review?.warnings[0]) return reject(review.warnings[0].kind);
  if (twin && isNeedless(row, twin)) return reject("repeated");
  if (!review || review.question) return undefined;
  const { fit } = review;
  // Clew names a better category nearby for 7.5% of rightly filed `entries`, so only a misplaced entry goes there unasked.
  if (fit?.betterIn) return fit.verdict === "no" ? moveOf(row, fit.betterIn) : { kind: "keep" };
  if (fit?.verdict === "yes" || (fit?.verdict === "unsure" && !pointsElsewhere(row))) return { kind: "keep" };
  const offer = firstOffer(row);
  return offer && (offer.confidence ?? 0) >= LEAST_PROPOSED_CHANCE ? moveOf(row, offer.path) : undefined;
}

/** A move to where the entry is keeps it. */
export function moveOf(row: Row, path: string): Decision {
  return path === currentEntry(row).category ? { kind: "keep" } : { kind: "move", path };
}

/** There are suggestions of its category's kind, and none lies in its category's branch. */
function pointsElsewhere(row: Row): boolean {
  const { category } = currentEntry(row);
  const offers = row.review?.groups.flatMap((group) => group.offers) ?? [];
  const alike = offers.filter(({ path }) => branchKindOf(path) === branchKindOf(category));
  return alike.length > 0 && !alike.some(({ path }) => isWithin(path, cutPath(category, 2)));
}

/** A site may be listed once by topic, once by place and once by language. */
function isNeedless(row: Row, twin: Row): boolean {
  const kept = twin.decision?.kind === "move" ? twin.decision.path : currentEntry(twin).category;
  const kinds = [kept, currentEntry(twin).category].map(branchKindOf);
  return twin.decision?.kind !== "reject" && kinds.includes(branchKindOf(currentEntry(row).category));
}
