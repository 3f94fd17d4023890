import { LinkifyIt } from "linkify-it";
import { addressAmong, hasScheme, isAddress } from "./address.ts";
import { isDirectoryPath, isFigure } from "./column-roles.ts";
import { splitLine } from "./csv-records.ts";

export const DELIMITERS = ["\t", "|", ";", ","];
export const BULLET = /^(?:[-*•]|\d+[.)]) +/;
const DASH = /(?:^|\s)[-–—](?:\s|$)/;
/** An address has spaces only in a file's name. Other words after it are its title. */
const ALONE = /^\S+$|^[^|,;]*\.(?:pdf|html?|docx?|php|aspx?)$/i;
/** Before an address, these show a line that is commented out, a row that lacks its own address, or a paragraph. */
const NO_TITLE = /^\/\/|\t|[,;|][^\s\d]|"$|^.{400}/;

const finder = new LinkifyIt({ fuzzyEmail: false, urlAuth: true }).add("mailto:", null).add("//", null);

/** A `#` comment, a spreadsheet's `sep=` or a Markdown fence. A first cell such as "#1 fan page" or "#N/A" is none. */
export function isComment(line: string): boolean {
  return /^\s*(?:#(?!\d|N\/A\b|(?:REF|VALUE|NUM|NULL|DIV\/0)!|NAME\?|\S[^\t,;|]*[\t,;|]\s*"?https?:)|"?sep=|```)/.test(
    line,
  );
}

/** Whether a line is one address, whose commas are its own: "a.org/map/@51.5,0.1,12z". */
export function isWholeAddress(line: string): boolean {
  return !/[\s|"]|\/[,;]|[,;](?:https?:|$)/.test(line) && isAddress(line);
}

/** The cells of each link in a line. In an entry, what follows the title is one description, with commas of its own. */
export function linksOfLine(written: string, isEntry = false): string[][] {
  const line = written
    .replaceAll("\u00a0", " ")
    .replace(/^ +| $/g, "")
    .replace(BULLET, "");
  const words = line.trim().split(/(?<![\s,;|])[\s,;|]+(?=https?:)/);
  const areAddresses = words.every((word) => isWholeAddress(word) && (words.length === 1 || hasScheme(word)));
  if (areAddresses) return [...new Set(words)].map((url) => [url]);
  const cells = delimited(line, isEntry) ?? amongWords(line.trim().replace(/^"([^"]*)"$/, "$1"), isEntry);
  return cells ? [cells] : [];
}

/** The line cut at the first delimiter that leaves an address alone in a cell. */
function delimited(line: string, isEntry: boolean): string[] | undefined {
  for (const delimiter of DELIMITERS.filter((each) => line.includes(each))) {
    const cells = splitLine(line, delimiter);
    const at = addressAmong(cells, (cell) => isAddress(cell) && (delimiter === "\t" || ALONE.test(cell)));
    // In "https://a.org/ Story | News.com" the last cell is part of the title.
    if (at < 0 || (at > 0 && hasScheme(line) && !hasScheme(cells[at].trim()))) continue;
    if (isWholeAddress(`${cells[at]}${delimiter}x`) && /^(?:-?\d+\.\d|[_+%])/.test(cells[at + 1] ?? ""))
      continue;
    const isPunctuation = isEntry && (delimiter === "," || delimiter === ";");
    return isPunctuation ? withOneDescription(cells, `${delimiter} `) : cells;
  }
}

/** "URL Title", "Title - URL - Description", "Title: URL" or "[Title](URL): Description". */
function amongWords(line: string, isEntry: boolean): string[] | undefined {
  const [first] = line.split(/\s/, 1);
  // The first word only looks like an address in "Chess.com fans - https://a.org/", and in a version's number.
  if (isAddress(first) && (hasScheme(first) || !/^[\d.]+[/ ]|\s[-–—]\s+https?:/.test(line))) {
    const rest = line.slice(first.length).replace(/^\s+[-–—](?=\s)/, "");
    return cellsOf(first, isEntry ? rest.split(DASH) : [rest]);
  }
  const [found, ...others] = finder.match(line) ?? [];
  if (!found || others.length > 0) return undefined;
  const [before, after] = [line.slice(0, found.index), line.slice(found.lastIndex)];
  if (NO_TITLE.test(before) || /^ \p{Ll}/u.test(after)) return undefined;
  const lead = /^\[(.*)\]\($/.exec(before)?.slice(1) ?? before.replace(/[(<]$|:\s*$/, "").split(DASH);
  return cellsOf(found.raw, [...lead, ...after.replace(/^[)>]?[.,:;]?/, "").split(DASH)]);
}

function cellsOf(url: string, parts: string[]): string[] {
  return withOneDescription([url, ...parts.map((part) => part.trim()).filter(Boolean)], " - ");
}

/** Joins what follows the address and the title, but for a last cell that is a category's path. */
function withOneDescription(cells: string[], joiner: string): string[] {
  const start = cells.findIndex((cell) => !isFigure(cell)) + 2;
  const path = cells
    .slice(start)
    .slice(-1)
    .filter((cell) => cell.includes("/") && isDirectoryPath(cell));
  const parts = cells.slice(start, cells.length - path.length).map((cell) => cell.trim());
  if (cells.length <= start) return cells;
  return [...cells.slice(0, start), parts.filter(Boolean).join(joiner), ...path];
}
