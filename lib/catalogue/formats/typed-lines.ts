import { LinkifyIt } from "linkify-it";
import { addressAmong, hasScheme, isAddress } from "./address.ts";
import { isDirectoryPath, isFigure } from "./column-roles.ts";
import { splitLine } from "./csv-records.ts";
import type { Role } from "./table-model.ts";

/** What a typed line says, by role. */
export type Typed = Partial<Record<Role, string>>;

export const DELIMITERS = ["\t", "|", ";", ","];
const DASH = /(?:^|\s)[-–—](?:\s|$)/;
const BULLET = /^(?:[-*•]|\d+[.)]) +/;
const LABEL = /^(url|title|description|category)\s*:\s*/i;
/** In characters. More before an address is a paragraph that mentions it. */
const LONGEST_LEAD = 400;

const finder = new LinkifyIt({ fuzzyEmail: false, urlAuth: true }).add("mailto:", null).add("//", null);

/** A `#` comment, a spreadsheet's `sep=` or a Markdown fence. A title such as "#1 fan page" is none. */
export function isComment(line: string): boolean {
  return /^\s*(?:#(?!\d)|"?sep=|```)/.test(line);
}

/** Whether a line is one address, whose commas are its own: "a.org/map/@51.5,0.1,12z". */
export function isWholeAddress(line: string): boolean {
  return !/[\s|"]|\/[,;]|[,;](?:https?:|$)/.test(line) && isAddress(line);
}

/**
 * The links of one line, told by itself. If it has none, its text is given as the address.
 * `isEntry` says that a description follows the title, with commas of its own, and that there is no folder.
 */
export function readLine(written: string, isEntry = false): Typed[] {
  const line = written
    .replaceAll("\u00a0", " ")
    .trim()
    .replace(BULLET, "")
    .replace(/^"([^"]*)"$/, "$1");
  if (isWholeAddress(line)) return [{ url: line }];
  const words = line.split(/(?<![\s,;|])[\s,;|]+(?=https?:)/);
  if (words.every((word) => hasScheme(word) && isWholeAddress(word)))
    return [...new Set(words)].map((url) => ({ url }));
  return [amongCells(line, isEntry) ?? amongWords(line, isEntry) ?? { url: line }];
}

function amongCells(line: string, isEntry: boolean): Typed | undefined {
  // After an address and a space come words, unless they end a file's name.
  const isAlone = (cell: string): boolean =>
    isAddress(cell) && (!/\s/.test(cell) || /^[^|,;]*\.(?:pdf|html?|docx?|php|aspx?)$/i.test(cell));
  const splits = DELIMITERS.filter((delimiter) => line.includes(delimiter)).flatMap((delimiter) => {
    const cells = splitLine(line, delimiter);
    const at = addressAmong(cells, isAlone);
    const url = cells[at]?.trim() ?? "";
    const isCut =
      /^(?:[\d-][^\s]*\d|[_+%])/.test(cells[at + 1] ?? "") && delimiter === "," && url.at(-1) !== "/";
    const isTitle = !hasScheme(url) && hasScheme(line);
    return url && !isCut && !isTitle ? { delimiter, at, url, cells: cells.toSpliced(at, 1) } : [];
  });
  const [best] = splits.sort((a, b) => a.url.length - b.url.length);
  if (!best) return undefined;
  const { delimiter, at, url, cells } = best;
  const figures = cells.length > at ? cells.slice(0, at).findLastIndex(isFigure) + 1 : 0;
  const other = cells.splice(0, figures);
  const isPunctuation = delimiter === "," || delimiter === ";";
  const [title, description = "", ...rest] = cells.map((cell) => cell.trim());
  const path = rest.findLast((cell) => isDirectoryPath(cell) && (!isPunctuation || cell.includes("/")));
  const more = rest.filter((cell) => cell && cell !== path);
  const folder = isEntry || path ? "" : more.shift();
  const described = [description, ...(isEntry && isPunctuation ? more.splice(0) : [])].join(`${delimiter} `);
  return {
    url,
    title,
    description: described,
    category: path,
    folder,
    other: [...other, ...more].join(", "),
  };
}

/** "URL Title", "Title - URL - Description", "Title: URL" or "[Title](URL): Description". */
function amongWords(line: string, isEntry: boolean): Typed | undefined {
  const [first] = line.split(/\s/, 1);
  // In "Chess.com fans - https://a.org/" the first word only looks like the address, as a version number does.
  if (
    isAddress(first) &&
    !/^[\d.]+(?:\/|$)/.test(first) &&
    (hasScheme(first) || !/\s[-–—]\s+https?:/.test(line))
  ) {
    const rest = line.slice(first.length).replace(/^\s+[-–—](?=\s)/, "");
    return partsOf(first, isEntry ? rest.split(DASH) : [rest]);
  }
  const [found, ...others] = finder.match(line) ?? [];
  if (!found || others.length > 0 || found.index > LONGEST_LEAD) return undefined;
  const [before, after] = [line.slice(0, found.index), line.slice(found.lastIndex)];
  // A line that is commented out, a row that lacks its address, or a sentence only mentions it.
  if (/^\/\/|\t|[,;|][^\s\d]|"$/.test(before) || /^ \p{Ll}/u.test(after)) return undefined;
  const label = /^\[(.*)\]\($/.exec(before)?.[1];
  const lead = label === undefined ? before.replace(/[(<]$|:\s*$/, "").split(DASH) : [label];
  return partsOf(found.raw, [...lead, ...after.replace(/^[)>]?[.,:;]?/, "").split(DASH)]);
}

function partsOf(url: string, parts: string[]): Typed {
  const [title, ...rest] = parts.map((part) => part.trim()).filter(Boolean);
  const last = rest.at(-1) ?? "";
  const category = last.includes("/") && isDirectoryPath(last) ? rest.pop() : "";
  return { url, title, description: rest.join(" - "), category };
}

/** Entries of several lines each, labelled or in the order address, title, description. Other lists give `undefined`. */
export function readBlocks(text: string): { line: number; typed: Typed }[] | undefined {
  const all = text.split("\n").map((line) => line.trim().replace(BULLET, ""));
  const labels = all.map((line) => LABEL.exec(line)?.[1].toLowerCase());
  const isLabelled = labels.includes("url");
  // Where addresses have their scheme, "Chess.com" is a title.
  const haveScheme = hasScheme(all.find(isWholeAddress) ?? "");
  const isUrl = (line: string): boolean => isWholeAddress(line) && (!haveScheme || hasScheme(line));
  const isEntry = (line: string): boolean => {
    const [{ url = "" }] = readLine(line);
    return !isUrl(line) && isUrl(url);
  };
  if (!isLabelled && all.some(isEntry)) return undefined;
  const paragraphs = all
    .join("\n")
    .trim()
    .split(/\n{2,}/);
  const areParted = !isLabelled && paragraphs.every((each) => each.split("\n").filter(isUrl).length === 1);
  const opening = labels.find(Boolean);

  const blocks: { line: number; typed: Typed }[] = [];
  for (const [place, line] of all.entries()) {
    if (!line || isComment(line)) continue;
    const isFirst = areParted ? !all[place - 1] : isLabelled ? labels[place] === opening : isUrl(line);
    if (isFirst || blocks.length === 0) blocks.push({ line: place + 1, typed: {} });
    const { typed } = blocks[blocks.length - 1];
    const unlabelled = isLabelled
      ? "description"
      : isUrl(line)
        ? "url"
        : typed.title
          ? "description"
          : "title";
    const role = (labels[place] ?? unlabelled) as keyof Typed;
    typed[role] = `${typed[role] ?? ""} ${line.replace(LABEL, "")}`.trim();
  }
  // In a plain list of addresses, a stray line is a mistake and not a title.
  const titled = blocks.filter(({ typed }) => typed.url && typed.title);
  return isLabelled || 2 * titled.length > blocks.length ? blocks : undefined;
}
