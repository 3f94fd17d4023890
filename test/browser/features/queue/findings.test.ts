import { expect, test } from "vitest";
import { FINDINGS, ORDERS, REPEATED, rowsWith } from "../../../../lib/browser/features/queue/findings.ts";
import { outcomeOf } from "../../../../lib/browser/features/queue/outcome.ts";
import { proposalFor } from "../../../../lib/browser/features/queue/proposal.ts";
import { reviewOf, rowsOf } from "../../../support/queue-rows.ts";

const fitting = (verdict, plausibility = 0.5, more = {}) => ({
  review: reviewOf({ fit: { verdict, plausibility, ...more } }),
});
const nearby = (verdict) => fitting(verdict, 0.5, { betterIn: "Arts/Music" });
const at = (url, category = "") => ({ entry: { url, title: "", description: "", category } });
const numbers = (rows) => rows.map(({ number }) => number);
const offering = (confidence) => [{ title: "Topical", offers: [{ path: "Arts", confidence }] }];
const unsureIn = (category) => ({
  ...at("a.example", category),
  review: reviewOf({ fit: { verdict: "unsure" }, groups: offering(0.6) }),
});

test("a repeat names the first entry with its address, however that is written", () => {
  const ends = ["#/chess", "#/bees", "", "#top", "index.html"];
  const rows = rowsOf(ends.map((end) => at(`https://app.example/${end}`)));
  expect(rows.map(({ duplicateOf }) => duplicateOf)).toEqual([undefined, undefined, undefined, 3, 3]);
});

test("the misplaced come first, the least plausible at the top, and those that fit keep their order", () => {
  const rows = rowsOf([
    fitting("yes", 0.9),
    fitting("unsure", 0.2),
    fitting("no", 0.001),
    fitting("yes", 0.5),
    fitting("no", 0),
  ]);
  expect(numbers(ORDERS.Finding(rows))).toEqual([5, 3, 2, 1, 4]);
});

test("then come repeats beside their twins, and the dead, the parked and spam", () => {
  const rows = rowsOf([
    { ...fitting("yes"), ...at("twin.example") },
    fitting("unsure"),
    { review: reviewOf({ warnings: [{ kind: "spam" }] }) },
    { ...fitting("yes"), reading: { state: "parked" } },
    { ...fitting("yes"), reading: { state: "dead" } },
    { ...fitting("yes"), ...at("http://www.twin.example/") },
    fitting("no"),
  ]);
  expect(numbers(ORDERS.Finding(rows))).toEqual([7, 1, 6, 5, 4, 3, 2]);
  expect(numbers(rowsWith(REPEATED, rows))).toEqual([1, 6]);
});

test("every row has a finding, so the filters reach them all", () => {
  const question = { review: reviewOf({ question: { candidates: [] } }) };
  const rows = rowsOf([
    {},
    { review: reviewOf() },
    question,
    fitting("unsure"),
    fitting("unsure", 0.5, { betterIn: "Arts" }),
    nearby("no"),
  ]);
  expect(rows.map((row) => FINDINGS.filter(({ holds }) => holds(row)).map(({ label }) => label))).toEqual([
    ["Not checked"],
    ["Not judged"],
    ["Category unclear"],
    ["Unsure"],
    ["Better nearby"],
    ["Probably misplaced"],
  ]);
});

test.each([
  ["fits", fitting("yes"), { kind: "keep" }],
  ["is better nearby", nearby("unsure"), { kind: "keep" }],
  ["fits, with a deeper category nearby", nearby("yes"), { kind: "keep" }],
  ["is misplaced, with a better category known", nearby("no"), { kind: "move", path: "Arts/Music" }],
  [
    "fits but is dead",
    { ...fitting("yes"), reading: { state: "dead" } },
    { kind: "reject", reason: "Dead site" },
  ],
  [
    "has a likely suggestion",
    { review: reviewOf({ groups: offering(0.6) }) },
    { kind: "move", path: "Arts" },
  ],
  ["is unsure, with a suggestion in its branch", unsureIn("Arts"), { kind: "keep" }],
  ["is unsure, with suggestions only elsewhere", unsureIn("Games/Dice"), { kind: "move", path: "Arts" }],
  ["is unsure under Regional, where topics say nothing", unsureIn("Regional/Asia"), { kind: "keep" }],
  ["has only a guess", { review: reviewOf({ groups: offering(0.05) }) }, undefined],
  ["is in an unclear category", { review: reviewOf({ groups: offering(0.6), question: {} }) }, undefined],
])("the next step for an entry that %s", (_, row, proposal) => {
  expect(proposalFor(rowsOf([row])[0])).toEqual(proposal);
});

test.each([
  ["in the same kind of branch", at("a.example", "Arts"), "reject"],
  ["under Regional", at("a.example", "Regional/Europe"), "keep"],
  ["rejected", { ...at("a.example", "Arts"), decision: { kind: "reject", reason: "" } }, "keep"],
])("the next step for a repeat whose twin is %s", (_, first, kind) => {
  const [twin, row] = rowsOf([first, { ...at("a.example", "Games"), ...fitting("yes") }]);
  expect(proposalFor(row, twin)?.kind).toBe(kind);
});

test.each([
  ["Keep?", unsureIn("Arts")],
  ["Move to Arts?", unsureIn("Games/Dice")],
  ["Keep? Or Arts › Music", nearby("unsure")],
  ["Move to Arts › Music?", nearby("no")],
  ["Reject: Spam?", { review: reviewOf({ groups: offering(0.9), warnings: [{ kind: "spam" }] }) }],
  ["Reject: Duplicate?", { ...at("twin.example"), ...fitting("yes") }],
  ["Perhaps Arts", { review: reviewOf({ groups: offering(0.9), question: {} }) }],
])("the list says %j of a row, which is what Enter does", (line, fields) => {
  const rows = rowsOf([at("twin.example"), fields]);
  expect(outcomeOf(rows[1], rows[1].duplicateOf && rows[0])).toBe(line);
});
