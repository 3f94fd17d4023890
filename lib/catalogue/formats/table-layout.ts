import Papa from "papaparse";
import { isStorable } from "../links/fields.ts";

/** What people, browsers and bookmark services call each column, in lower case and with letters only. */
const HEADINGS = {
  url: "url urls link links address href uri website websiteurl siteurl webaddress homepage domain site",
  title: "title name sitetitle pagetitle sitename",
  description: "description desc sitedescription excerpt summary note notes comment",
  /** The user's own words, which some services keep beside the page's description. */
  note: "note notes comment selection",
  folders: "folders folder folderpath collection",
  category: "category cat categorypath path topic",
  tags: "tags tag labels keywords",
  added: "added dateadded adddate timeadded created createdat date timestamp",
};

export type Column = keyof typeof HEADINGS;
export const COLUMNS = Object.keys(HEADINGS) as Column[];

const SEPARATORS = ["\t", ";", ",", "|"];
/** The layout is told from this many rows, which leaves room for a title above the header. */
const SAMPLED_ROWS = 50;
const SAMPLED_CHARACTERS = 100_000;
/** Without a scheme, only a dotted name tells an address from a word. */
const ADDRESS =
  /^(?:(?:https?|ftp):\/\/[^\s/?#,;|"]+(?:[/?#].*)?|[\p{L}\d-]+(?:\.[\p{L}\d-]+)*\.\p{L}{2,}(?::\d+)?(?:[/?#]\S*)?)$/iu;

export interface Layout {
  /** None if each line is an address, perhaps with a title after a space. */
  separator?: string;
  /** Where each column is, if a header says so. */
  header?: Map<Column, number>;
}

export function isAddress(cell: string): boolean {
  return isStorable(cell) && ADDRESS.test(cell);
}

export function hasScheme(cell: string): boolean {
  return /^(?:https?|ftp):\/\//i.test(cell);
}

/** A `#` and a space, a spreadsheet's `sep=` or a Markdown fence. A title such as "#1 fan page" is none. */
export function isComment([first]: string[]): boolean {
  return /^(?:#+(?:\s|$|https?:)|sep=|```)/.test(first);
}

/** The columns that a row names, if it is a header: it has a heading for the URL, and no address. */
export function headerOf(cells: string[]): Map<Column, number> | undefined {
  const headings = cells.map((cell) => cell.toLowerCase().replace(/\P{L}/gu, ""));
  const header = new Map<Column, number>();
  for (const column of COLUMNS) {
    const heading = HEADINGS[column].split(" ").find((each) => headings.includes(each));
    const place = heading
      ? headings.indexOf(heading)
      : headings.findIndex((each) => isQualified(each, column));
    if (place >= 0) header.set(column, place);
  }
  return header.has("url") && !cells.some(isAddress) ? header : undefined;
}

/** As in "Listing title" or "Short description". */
function isQualified(heading: string, column: Column): boolean {
  return (column === "title" || column === "description") && heading.endsWith(column);
}

export function layoutOf(text: string): Layout {
  const sample = text.slice(0, SAMPLED_CHARACTERS);
  const trials = SEPARATORS.map((separator) => {
    const { data } = Papa.parse<string[]>(sample, { delimiter: separator, skipEmptyLines: "greedy" });
    const rows = data.slice(0, SAMPLED_ROWS).map((cells) => cells.map((cell) => cell.trim()));
    const firstLink = rows.findIndex((cells) => cells.some(isAddress));
    const top = rows.slice(0, firstLink < 0 ? undefined : firstLink).findLast(headerOf);
    const split = areAlike(rows) ? rows.length : rows.filter((cells) => isSplit(cells, separator)).length;
    return { separator, header: top && headerOf(top), width: top?.length ?? 0, split };
  });
  const [best] = trials.sort((a, b) => b.width - a.width || b.split - a.split);
  if (best.width > 1 || best.split > 0) return { separator: best.separator, header: best.header };
  return { header: best.header };
}

/** Whether the separator parts an address from other cells, unlike the commas in "a.org/map/@51.5,0.1,12z". */
function isSplit(cells: string[], separator: string): boolean {
  if (cells.length < 2 || !cells.some((cell) => isAddress(cell) && !/\s/.test(cell))) return false;
  // In a comment, or in the title after an address and a space, the separator is only text.
  if (isComment(cells) || (hasScheme(cells[0]) && /\s/.test(cells[0]))) return false;
  const line = cells.join(separator);
  return /\s/.test(line) || cells[0].endsWith("/") || !isAddress(line);
}

/** One line such as "a.org/chess,Chess" may be a single address, but not every line of a list. */
function areAlike(rows: string[][]): boolean {
  const isAlike = ([address, ...words]: string[]): boolean =>
    words.length === rows[0].length - 1 &&
    /^\S+$/.test(address) &&
    isAddress(address) &&
    words.every((word) => /^\p{Lu}[^\s/=_]*$/u.test(word));
  return rows.length > 1 && rows[0].length > 1 && rows.every(isAlike);
}
