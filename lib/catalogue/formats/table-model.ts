import { quoted } from "../../core/text/quoted.ts";
import { isAddress } from "./address.ts";
import { unescapeFormula } from "./csv.ts";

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
  /** How many rows were left out just above it, such as blank ones, that a spreadsheet would show. */
  gap?: number;
  /** Why the row could not be read, whatever the roles are. */
  problem?: string;
  /** Of JSON Lines, the line's own values. */
  json?: Record<string, unknown>;
}

/** Every row and cell of an input, in order. Only blank lines, comments and titles above the header are left out. */
export interface Table<Rows = Row[]> {
  columns: Column[];
  rows: Rows;
}

export function isBlank({ cells }: Row): boolean {
  return !cells.some((cell) => cell.trim());
}

export type Fields = Record<Exclude<Role, "other">, string>;
/** A row as its columns' roles read it. With a `problem`, it cannot be used. */
export type Entry = Row & Fields;

/** Several columns may have one of these roles, and are then joined. */
const JOINERS: Partial<Record<Role, string>> = { description: "\n", text: "\n", note: "\n", tags: "," };

/** Reads a row by the roles. It needs an address, unless `mayBeText` lets any text of the site do. */
export function entryOf(columns: Column[], row: Row, { mayBeText = false } = {}): Entry {
  const entry: Entry = {
    url: "",
    title: "",
    description: "",
    text: "",
    html: "",
    category: "",
    folder: "",
    tags: "",
    note: "",
    date: "",
    ...row,
  };
  for (const [place, { role }] of columns.entries()) {
    const cell = unescapeFormula(row.cells[place]?.trim() ?? "");
    if (cell && role !== "other") entry[role] = entry[role] ? entry[role] + JOINERS[role] + cell : cell;
  }
  const { url, title, description, text, html } = entry;
  if (row.problem || isAddress(url)) return entry;
  if (mayBeText && (text || html || (!url && (title || description)))) return { ...entry, url: "" };
  const problem = url
    ? `${quoted(url)} is not a web address`
    : `${quoted(row.cells.join(" ").trim())} has no web address`;
  return { ...entry, problem };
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

/** Columns whose headings are their roles. */
export function columnsNamed(...roles: Role[]): Column[] {
  return roles.map((role) => ({ heading: role, role }));
}

/** Whether the roles can be used without showing them to the user. */
export function isClear({ columns }: Pick<Table, "columns">): boolean {
  return columns.some(({ role }) => role === "url") && !columns.some(({ isGuessed }) => isGuessed);
}
