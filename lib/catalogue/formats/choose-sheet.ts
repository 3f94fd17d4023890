import { quoted } from "../../core/text/quoted.ts";
import { InputError } from "./input.ts";
import type { InputOptions } from "./open-input.ts";
import { entriesOf, type Table } from "./table-model.ts";

export interface Sheet {
  name: string;
  isHidden: boolean;
  table: Table;
}

/** What makes a sheet the one that the user means, best first. A cover sheet may mention an address too. */
const SIGNS: ((table: Table) => boolean)[] = [
  (table) => linksIn(table) > (hasHeadingFor(table, /url/) ? 0 : table.rows.length / 2),
  (table) => hasHeadingFor(table, /text|html/),
  (table) => linksIn(table) > 0,
  (table) => hasHeadingFor(table, /title|description/),
];

/** The table of the sheet that was asked for, or else of the first that lists addresses. Hidden sheets come last. */
export function chooseSheet(sheets: Sheet[], { sheet: asked, onRemark }: InputOptions): Table {
  const filled = sheets.filter(({ table }) => table.rows.length > 0);
  const chosen = asked === undefined ? likeliest(filled) : named(asked, sheets);
  if (!chosen) return { columns: [], rows: [] };
  const others = filled.filter((sheet) => sheet !== chosen);
  if (others.length > 0) {
    const advice = asked ? "" : " To read another, move it to the front, or give the command --sheet.";
    onRemark?.(`Only the sheet ${quoted(chosen.name)} was read, and not ${namesOf(others)}.${advice}`);
  }
  return chosen.table;
}

function likeliest(sheets: Sheet[]): Sheet | undefined {
  const ordered = sheets.toSorted((a, b) => Number(a.isHidden) - Number(b.isHidden));
  for (const suits of SIGNS) {
    const sheet = ordered.find(({ table }) => suits(table));
    if (sheet) return sheet;
  }
  return ordered[0];
}

/** Spreadsheets do not tell sheets apart by the case of their names. */
function named(asked: string, sheets: Sheet[]): Sheet {
  const sheet = sheets.find(({ name }) => name.toLowerCase() === asked.toLowerCase());
  if (sheet) return sheet;
  throw new InputError(`It has no sheet ${quoted(asked)}, only ${namesOf(sheets)}.`);
}

function linksIn(table: Table): number {
  return entriesOf(table).filter(({ problem }) => !problem).length;
}

function hasHeadingFor({ columns }: Table, roles: RegExp): boolean {
  return columns.some(({ heading, role, isGuessed }) => heading && !isGuessed && roles.test(role));
}

function namesOf(sheets: Sheet[]): string {
  return sheets.map(({ name, isHidden }) => quoted(name) + (isHidden ? " (hidden)" : "")).join(", ");
}
