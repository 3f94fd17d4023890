import { unescapeFormula } from "../../../catalogue/formats/csv.ts";
import { checkByteCount, InputError } from "../../../catalogue/formats/input.ts";
import { entriesOf, type Role, type Table, withRole } from "../../../catalogue/formats/table-model.ts";
import { pathOfTyped } from "../../../odp/site/addresses.ts";
import { type Heading, INPUT_PREFIX, ownHeadings, readWork } from "./csv.ts";
import { type EntryList, withinLimit } from "./entry.ts";
import type { NewRow } from "./row.ts";

export const ENTRY_ROLES: Role[] = ["url", "title", "description", "category"];
const DESCRIBING_ROLES: Role[] = ["description", "text", "note"];

/** Several times what the CSV of a full queue takes, and well within the 64 MB of a message. */
export const MOST_CHARACTERS = 15_000_000;

/** Pasted text or a file, read as the command would. A remark tells of a guessed encoding or an unread sheet. */
export async function readTable(input: string | File, onRemark?: (sentence: string) => void): Promise<Table> {
  const { readInput, tableOf } = await import("../../../catalogue/formats/read-input.ts");
  const isPasted = typeof input === "string";
  if (isPasted) checkCharacterCount(input.length);
  else checkByteCount(input.size);
  const given = isPasted ? input : new Uint8Array(await input.arrayBuffer());
  const name = isPasted ? undefined : input.name;
  return withDescription(tableOf(await readInput(given, { name, asEntries: true, onRemark })));
}

/** An entry has no page text and no note, so either stands in for a description that the table lacks. */
function withDescription(table: Table): Table {
  const places = DESCRIBING_ROLES.map((wanted) => table.columns.findIndex(({ role }) => role === wanted));
  const place = places.find((each) => each >= 0);
  return place === undefined ? table : withRole(table, place, "description");
}

/** The places of the columns that hold something, but neither a part of the entry nor the queue's own work. */
export function otherColumns({ columns, rows }: Table): number[] {
  const own = ownHeadings(columns.map(({ heading }) => heading));
  return [...columns.keys()].filter((place) => {
    const { role, heading } = columns[place];
    return (
      !ENTRY_ROLES.includes(role) && !own.includes(heading) && rows.some(({ cells }) => cells[place]?.trim())
    );
  });
}

/** A table's entries, each with its other cells. `sharedCategory` is for those that name none. */
export function entriesOfTable(table: Table, sharedCategory = ""): EntryList<NewRow> {
  const headings = table.columns.map(({ heading }) => heading);
  const own = new Map(ownHeadings(headings).map((heading) => [heading, headings.indexOf(heading)]));
  const others = otherColumns(table).map((place) => ({ place, heading: headingInCsv(headings, place) }));
  const found: { number: number; row: NewRow }[] = [];
  const problems: string[] = [];
  for (const { line, problem, cells, url, title, description, category } of entriesOf(table)) {
    const cellAt = (place: number): string => unescapeFormula(cells[place] ?? "");
    const cellOf = (heading: Heading): string => cellAt(own.get(heading) ?? -1).trim();
    const entry = { url, title, description, category: pathOfTyped(category || sharedCategory) };
    const { problem: remark, ...row } = readWork(entry, cellOf);
    if (problem ?? remark) problems.push(`Line ${line}: ${problem ?? remark}.`);
    if (problem) continue;
    if (others.length > 0)
      row.cells = Object.fromEntries(others.map(({ place, heading }) => [heading, cellAt(place)]));
    found.push({ number: Number(cellOf("number")) || Number.MAX_SAFE_INTEGER, row });
  }
  // The CSV is in the order shown. In that of its numbers, the same entries are the repeats.
  const list = withinLimit({
    entries: found.sort((a, b) => a.number - b.number).map(({ row }) => row),
    problems,
  });
  checkCharacterCount(JSON.stringify(list.entries).length);
  return list;
}

function headingInCsv(headings: string[], place: number): string {
  const heading = headings[place];
  if (heading === "" || headings.indexOf(heading) < place)
    return `${INPUT_PREFIX}${heading || "column"}_${place + 1}`;
  return heading.startsWith(INPUT_PREFIX) ? heading : INPUT_PREFIX + heading;
}

function checkCharacterCount(count: number): void {
  if (count <= MOST_CHARACTERS) return;
  throw new InputError(`The list has more than ${MOST_CHARACTERS / 1e6} million characters. Split it.`);
}
