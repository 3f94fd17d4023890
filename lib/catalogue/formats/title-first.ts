import { hasScheme, isAddress } from "./table-layout.ts";

/** What parts a title from its description in a typed line. */
export const DASH = /(?:^|\s)[-–—]\s/;

/** Bare, or in the brackets of mail and Markdown. Within a line, only its scheme tells an address from a word. */
const INNER_ADDRESS = /(?<=[\s(<])(https?:\/\/\S+)/i;
const ADDRESS_AFTER_DASH = /\s[-–—]\s+https?:\/\//i;
const MARKDOWN_LABEL = /^[-*•\d.) ]*\[(.*)\]$/;
/** A line that is commented out, or a table's row that lacks its address and only mentions another. */
const NO_TITLE = /^\s*\/\/|\t|[,;|][^\s\d]/;

/** Whether a line's first word is its address. In "Chess.com fans - https://a.org/" it only looks like one. */
export function startsWithAddress(line: string): boolean {
  const [first] = line.split(/\s/, 1);
  return isAddress(first) && (hasScheme(first) || !ADDRESS_AFTER_DASH.test(line));
}

/** The address, title and description of "Title - URL - Description", "Title: URL" or "[Title](URL)". */
export function cellsOfTitleFirstLine(line: string): string[] | undefined {
  const [before, written, after, ...more] = line.split(INNER_ADDRESS, 4);
  if (!written || more.length > 0 || NO_TITLE.test(before)) return undefined;
  const isBracketed = /[(<]$/.test(before);
  const url = written.replace(isBracketed ? /[)>][.,:;]?$/ : /[.,:;]$/, "");
  if (!isAddress(url)) return undefined;
  const lead = (isBracketed ? before.slice(0, -1) : before).replace(/:\s$/, "");
  const label = MARKDOWN_LABEL.exec(lead)?.[1];
  const [title = "", ...description] = [...(label ? [label] : lead.split(DASH)), ...after.split(DASH)]
    .map((part) => part.trim())
    .filter(Boolean);
  return [url, title, description.join(" - ")];
}
