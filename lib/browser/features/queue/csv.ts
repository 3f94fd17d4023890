import { writeCsv } from "../../../catalogue/formats/csv.ts";
import type { Draft } from "../../../core/pageparse/page.ts";
import { quoted } from "../../../core/text/quoted.ts";
import type { Decision } from "../../../odp/editing/decision.ts";
import { styleHints } from "../../../odp/editing/style-guide.ts";
import { pathOfTyped } from "../../../odp/site/addresses.ts";
import { currentEntry } from "../../storage/user/decision-for.ts";
import type { NewRow, Reading, Row } from "./row.ts";

type Cell = string | number | undefined | null;

/** Before the heading of an input's own column, which could otherwise be one of the queue's. */
export const INPUT_PREFIX = "input_";

const SITE_STATES: Reading["state"][] = ["alive", "dead", "parked", "moved", "unchecked"];

const pathsOf = (list: { path: string }[] = []): string => list.map(({ path }) => path).join(" ");

/** Programs rely on the names and places of the columns up to `moved_to`. */
const COLUMNS = {
  number: ({ number }) => number,
  url: ({ entry }) => entry.url,
  title: ({ entry }) => entry.title,
  description: ({ entry }) => entry.description,
  category: ({ entry, filedIn }) => filedIn || entry.category,
  fits: ({ review }) => review?.fit?.verdict,
  fit_reason: ({ review }) => review?.fit?.reason,
  answer: ({ review }) => review?.answer,
  suggestion: ({ review }) => review?.suggestions[0]?.path,
  confidence: ({ review }) => review?.suggestions[0]?.confidence,
  words: ({ review }) => review?.suggestions[0]?.words.join(" "),
  other_suggestions: ({ review }) => pathsOf(review?.suggestions.slice(1)),
  listed_in: ({ review }) => (review?.listing?.isExact ? review.listing.paths.join(" ") : ""),
  duplicate_of: ({ duplicateOf }) => duplicateOf,
  site_state: ({ reading }) => reading?.state,
  moved_to: ({ reading }) => reading?.movedTo,
  site_message: ({ reading }) => reading?.message,
  better_in: ({ review }) => review?.fit?.betterIn,
  is_local: ({ review }) => review && (review.isLocal ? "yes" : "no"),
  regional: ({ review }) => review?.regional[0]?.path,
  regional_topic: ({ review }) => review?.regional[0]?.topic,
  other_regional: ({ review }) => pathsOf(review?.regional.slice(1)),
  warnings: ({ review }) => review?.warnings.map(({ kind }) => kind).join(" "),
  warning_reasons: ({ review }) => review?.warnings.map(({ reason }) => reason).join(" "),
  hints: (row) =>
    styleHints(currentEntry(row))
      .map(({ field, advice }) => `${field}: ${advice}`)
      .join(" "),
  decision: ({ decision }) => decision?.kind,
  destination: ({ decision }) => (decision?.kind === "move" ? decision.path : ""),
  reject_reason: ({ decision }) => (decision?.kind === "reject" ? decision.reason : ""),
  edited: ({ edited }) => edited && "yes",
  new_title: ({ edited }) => edited?.title,
  new_description: ({ edited }) => edited?.description,
} satisfies Record<string, (row: Row) => Cell>;

export type Heading = keyof typeof COLUMNS;

export function queueCsv(rows: Row[]): string {
  const inputs = [...new Set(rows.flatMap(({ cells = {} }) => Object.keys(cells)))];
  const cells = rows.map((row) => [
    ...Object.values(COLUMNS).map((cellOf) => cellOf(row) ?? ""),
    ...inputs.map((heading) => row.cells?.[heading] ?? ""),
  ]);
  return writeCsv([...Object.keys(COLUMNS), ...inputs], cells);
}

/** Those of a table's headings that the queue wrote. Anyone's table may have a "number" or a "decision". */
export function ownHeadings(headings: string[]): string[] {
  const isOwn = headings.includes("fit_reason") || headings.includes("reject_reason");
  return isOwn ? headings.filter((heading) => Object.hasOwn(COLUMNS, heading)) : [];
}

/** The user's work and the site's state in a row of the CSV. Clew's own findings are made again. */
export function readWork(entry: Draft, cellOf: (heading: Heading) => string): NewRow & { problem?: string } {
  const decision = readDecision(cellOf);
  const state = SITE_STATES.find((each) => each === cellOf("site_state"));
  const [title, description] = [cellOf("new_title"), cellOf("new_description")];
  // Without the mark, the text was typed in a spreadsheet, and a blank cell leaves the other text as it is.
  const typed = (title || description) && {
    title: title || entry.title,
    description: description || entry.description,
  };
  const edited = cellOf("edited") ? { title, description } : typed;
  const message = cellOf("site_message") || `When the site was last read, it was ${state}.`;
  return {
    entry,
    ...(edited && { edited }),
    ...(state && { reading: { state, message, movedTo: cellOf("moved_to") || undefined, isOld: true } }),
    ...(typeof decision === "string" ? { problem: decision } : decision && { decision }),
  };
}

/** A string is the cause why it cannot be read. */
function readDecision(cellOf: (heading: Heading) => string): Decision | string | undefined {
  const kind = cellOf("decision").toLowerCase();
  const path = pathOfTyped(cellOf("destination"));
  if (kind === "") return undefined;
  if (kind === "keep") return { kind };
  if (kind === "reject") return { kind, reason: cellOf("reject_reason") };
  if (kind === "move")
    return path ? { kind, path } : "the move has no destination, so the entry is undecided";
  return `${quoted(cellOf("decision"))} is not keep, move or reject, so the entry is undecided`;
}
