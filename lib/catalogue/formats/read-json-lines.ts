import * as v from "valibot";
import { namedColumns } from "./column-roles.ts";
import { LONGEST_ROW } from "./csv-records.ts";
import { InputError } from "./input.ts";
import { withLongIntegersQuoted } from "./long-integers.ts";
import { SAMPLED_CHARACTERS, type TableReader } from "./read-table.ts";
import type { Column, Row } from "./table-model.ts";

const JsonSchema = v.pipe(v.string(), v.parseJson());
/** Objects that keep bringing new keys are no table. */
const MOST_COLUMNS = 1000;

export function isJsonLines(start: string, name: string): boolean {
  if (/^\s*\[/.test(start)) return false;
  if (/\.(?:jsonl|ndjson)$/i.test(name) || /^\s*\{[^\n]*\}[ \t]*\n\s*\S/.test(start)) return true;
  // A first line that outlasts the sample holds a page, unless it begins one of the files that are written on one line.
  const isLong = /^\s*\{/.test(start) && start.trimStart().split("\n", 1)[0].length >= SAMPLED_CHARACTERS;
  return isLong && !/"clew-catalogue"|"roots"|x-moz-place/.test(start);
}

/** A row for each object, and a column for each key. A key that comes late adds its column then. */
export class ObjectRows {
  readonly columns: Column[] = [];

  rowOf(value: unknown, line: number): Row {
    if (typeof value !== "object" || value === null || Array.isArray(value)) {
      return { line, cells: [], problem: "it is not a JSON object" };
    }
    const json = value as Record<string, unknown>;
    const headings = this.columns.map(({ heading }) => heading);
    const added = Object.keys(json).filter((key) => !headings.includes(key));
    if (headings.length + added.length > MOST_COLUMNS) {
      return { line, cells: [], problem: `a table may have ${MOST_COLUMNS} keys at most` };
    }
    if (added.length > 0) {
      const roles = namedColumns([...headings, ...added]).slice(headings.length);
      for (const [place, { role }] of roles.entries()) {
        const isTaken = this.columns.some((column) => column.role === role);
        this.columns.push({ heading: added[place], role: isTaken ? "other" : role });
      }
    }
    const cells = this.columns.map(({ heading }) =>
      cellOf(Object.hasOwn(json, heading) ? json[heading] : null),
    );
    return { line, cells, json };
  }
}

function cellOf(value: unknown): string {
  return typeof value === "string" ? value : value === null ? "" : JSON.stringify(value);
}

export function jsonLinesReader(): TableReader {
  const objects = new ObjectRows();
  let unfinished = "";
  let number = 0;
  function rowsOf(text: string): Row[] {
    const line = ++number;
    if (!text.trim()) return [];
    const { success, output } = v.safeParse(JsonSchema, withLongIntegersQuoted(text));
    return [success ? objects.rowOf(output, line) : { line, cells: [], problem: "it is not valid JSON" }];
  }
  return {
    columns: objects.columns,
    hasHeader: true,
    push(text, isLast) {
      const lines = text.split("\n");
      lines[0] = unfinished + lines[0];
      if (lines[0].length > LONGEST_ROW) {
        throw new InputError(`Line ${number + 1} is longer than ${LONGEST_ROW / 1e6} million characters.`);
      }
      unfinished = isLast ? "" : (lines.pop() ?? "");
      return lines.flatMap(rowsOf);
    },
  };
}
