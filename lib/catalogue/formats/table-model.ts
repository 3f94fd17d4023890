import { quoted } from "../../core/text/quoted.ts";
import { isAddress } from "./address.ts";

export const ROLES = [
  ...["url", "title", "description", "text", "html"],
  ...["category", "folder", "tags", "note", "date", "other"],
] as const;
export type Role = (typeof ROLES)[number];

export interface Column {
  /** As written, or empty if the table has no header. */
  heading: string;
  role: Role;
  /** The heading is unknown, and the role was told from the cells. */
  isGuessed?: boolean;
}

export interface Row {
  /** Where it starts in the input, from 1. */
  line: number;
  /** As written. There may be fewer or more than there are columns. */
  cells: string[];
  /** Why the row could not be read, whatever the roles are. */
  problem?: string;
}

/** Every row and cell of an input, in order. Only blank lines, comments and titles above the header are left out. */
export interface Table<Rows = Row[]> {
  columns: Column[];
  rows: Rows;
}

export type Fields = Record<Exclude<Role, "other">, string>;
/** A row as its columns' roles read it. With a `problem`, it cannot be used. */
export type Entry = Row & Fields;

/** Several columns may have one of these roles, and are then joined. */
const JOINERS: Partial<Record<Role, string>> = { description: "\n", text: "\n", note: "\n", tags: "," };

/** Reads a row by the roles. It needs an address, unless `mayBeText` lets any text of the site do. */
export function entryOf(columns: Column[], row: Row, { mayBeText = false } = {}): Entry {
  const cellsOf = (wanted: Role): string => {
    const cells = row.cells.filter((cell, place) => columns[place]?.role === wanted && cell.trim());
    return cells.map((cell) => cell.trim()).join(JOINERS[wanted]);
  };
  const fields = Object.fromEntries(ROLES.slice(0, -1).map((role) => [role, cellsOf(role)])) as Fields;
  const { url, title, description, text, html } = fields;
  if (row.problem || isAddress(url)) return { ...row, ...fields };
  if (mayBeText && (text || html || (!url && (title || description)))) return { ...row, ...fields, url: "" };
  return { ...row, ...fields, problem: `${quoted(url || row.cells.join(" ").trim())} is not a web address` };
}

export function entriesOf({ columns, rows }: Table): Entry[] {
  return rows.map((row) => entryOf(columns, row));
}

/** The table with the user's choice for one column. A role that only one column can have leaves the other. */
export function withRole(table: Table, place: number, role: Role): Table {
  const columns = table.columns.map((column, each): Column => {
    if (each === place) return { heading: column.heading, role };
    return column.role === role && !JOINERS[role] ? { heading: column.heading, role: "other" } : column;
  });
  return { ...table, columns };
}

/** Whether the roles can be used without showing them to the user. */
export function isClear({ columns }: Pick<Table, "columns">): boolean {
  return columns.some(({ role }) => role === "url") && !columns.some(({ isGuessed }) => isGuessed);
}
