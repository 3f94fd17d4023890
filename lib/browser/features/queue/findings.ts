import type { Warning } from "../../../odp/editing/warnings.ts";
import { currentEntry } from "../../storage/user/decision-for.ts";
import { groupBy } from "./group-by.ts";
import { betterNearby, firstOffer, type Reading, type Row } from "./row.ts";

/** Something that can be said of a row. Its count in the summary is also a filter. */
export interface Finding {
  /** On a row. */
  label: string;
  /** After a count. */
  counted: string;
  tone: "bad" | "doubtful" | "plain" | "good";
  holds(row: Row): boolean;
}

type Test = Finding["holds"];

const finding = (
  tone: Finding["tone"],
  label: string,
  holds: Test,
  counted = label.toLowerCase(),
): Finding => ({
  label,
  counted,
  tone,
  holds,
});
const siteIs =
  (state: Reading["state"]): Test =>
  ({ reading }) =>
    reading?.state === state;
const warns =
  (wanted: Warning["kind"]): Test =>
  ({ review }) =>
    review?.warnings.some(({ kind }) => kind === wanted) ?? false;

export const MISPLACED = finding("bad", "Probably misplaced", ({ review }) => review?.fit?.verdict === "no");
export const REPEATED = finding("doubtful", "Repeated", ({ duplicateOf }) => duplicateOf !== undefined);
export const BETTER_NEARBY = finding("doubtful", "Better nearby", (row) => betterNearby(row) !== undefined);
export const UNSURE = finding(
  "plain",
  "Unsure",
  ({ review }) => review?.fit?.verdict === "unsure" && !review.fit.betterIn,
);
export const FITS = finding("good", "Fits", ({ review }) => review?.fit?.verdict === "yes", "fitting");

/** What needs attention most comes first. */
export const FINDINGS: Finding[] = [
  MISPLACED,
  REPEATED,
  finding("bad", "Dead", siteIs("dead")),
  finding("bad", "Parked", siteIs("parked")),
  finding("bad", "Spam?", warns("spam"), "perhaps spam"),
  finding("bad", "Adult?", warns("adult"), "perhaps adult"),
  finding("doubtful", "New address", siteIs("moved"), "at a new address"),
  BETTER_NEARBY,
  finding(
    "doubtful",
    "Category unclear",
    ({ review }) => review?.question !== undefined,
    "in an unclear category",
  ),
  finding("plain", "Could not be read", siteIs("unchecked")),
  UNSURE,
  finding("plain", "Not judged", ({ review }) => review !== undefined && !review.fit && !review.question),
  FITS,
  finding("plain", "Not checked", ({ review }) => !review),
];

export const DECISIONS: Finding[] = [
  finding("plain", "To decide", ({ decision }) => !decision),
  finding("plain", "Kept", ({ decision }) => decision?.kind === "keep"),
  finding("plain", "Moved", ({ decision }) => decision?.kind === "move"),
  finding("plain", "Rejected", ({ decision }) => decision?.kind === "reject"),
];

/** A full queue is sorted and counted after every decision, which changes one row. */
const known = new WeakMap<Row, Finding[]>();

/** The most urgent first. Every row has at least one. */
export function findingsOf(row: Row): Finding[] {
  if (!known.has(row))
    known.set(
      row,
      FINDINGS.filter(({ holds }) => holds(row)),
    );
  return known.get(row) as Finding[];
}

/** How many rows have each finding and each decision, in the order to show them in. */
export function countFindings(rows: Row[]): { finding: Finding; count: number }[] {
  const counts = new Map(FINDINGS.map((each) => [each, 0]));
  for (const row of rows) for (const each of findingsOf(row)) counts.set(each, (counts.get(each) ?? 0) + 1);
  for (const each of DECISIONS) counts.set(each, rows.filter(each.holds).length);
  return [...counts].map(([finding, count]) => ({ finding, count }));
}

/** The rows with a finding. A repeat brings the entry that it repeats. */
export function rowsWith(wanted: Finding, rows: Row[]): Row[] {
  const twins = new Set(wanted === REPEATED ? rows.map(({ duplicateOf }) => duplicateOf) : []);
  return rows.filter((row) => wanted.holds(row) || twins.has(row.number));
}

/** Twins stand together, where the more urgent of them would. Among doubtful fits, the least plausible leads. */
function byFinding(rows: Row[]): Row[] {
  const groups = [...groupBy(rows, ({ key }) => key).values()].map((twins) => ({
    twins,
    rank: twins.reduce(
      (least, row) => Math.min(least, FINDINGS.indexOf(findingsOf(row)[0])),
      FINDINGS.length,
    ),
    plausibility: twins.reduce((least, row) => Math.min(least, plausibilityOf(row)), 1),
  }));
  return groups
    .sort((a, b) => a.rank - b.rank || a.plausibility - b.plausibility)
    .flatMap(({ twins }) => twins);
}

function plausibilityOf({ review }: Row): number {
  return review?.fit && review.fit.verdict !== "yes" ? review.fit.plausibility : 1;
}

const { compare } = new Intl.Collator();

/** Rows without the text come last. */
const byText =
  (textOf: (row: Row) => string) =>
  (rows: Row[]): Row[] =>
    rows
      .map((row) => ({ row, text: textOf(row) }))
      .sort((a, b) => Number(!a.text) - Number(!b.text) || compare(a.text, b.text))
      .map(({ row }) => row);

/** None depends on decisions, so the list stands still while it is worked through. */
export const ORDERS = {
  Finding: byFinding,
  Number: (rows: Row[]): Row[] => rows,
  Title: byText((row) => row.entry.title),
  Category: byText((row) => currentEntry(row).category),
  Suggestion: byText((row) => firstOffer(row)?.path ?? ""),
};

export type Order = keyof typeof ORDERS;
