/** A file or pasted text that cannot be used. The message names the cause, for the user. */
export class InputError extends Error {}

/** A part of the input that was left out, while the rest was read. */
export interface Problem {
  /** From 1. */
  line: number;
  message: string;
}

/** A table or bookmarks file may hold this many links. Large collections of bookmarks have 20,000. */
export const MOST_ROWS = 200_000;

/** A full catalogue's JSON has about half as many bytes, and a string cannot hold many more. */
export const MOST_BYTES = 500_000_000;

export function checkByteCount(count: number): void {
  if (count > MOST_BYTES) throw new InputError(`It is larger than ${MOST_BYTES / 1e6} MB. Split the file.`);
}

export function checkRowCount(count: number): void {
  if (count <= MOST_ROWS) return;
  throw new InputError(`There are more than ${MOST_ROWS.toLocaleString("en")} links. Split the file.`);
}

export function isJson(text: string): boolean {
  return /^\s*(?:\{|\[\s*(?:\{|\]\s*$|"[^"]*"\s*[,\]](?!\()))/.test(text);
}

/** `<https://a.org/>` is an address as mail and Markdown write it. */
export function isMarkup(text: string): boolean {
  return /^\s*<(?!(?:https?|ftp):)/i.test(text);
}

/** Pocket and Instapaper write a plain list of links below each folder's `<h1>`. */
export const READING_LIST = /<title>\s*(?:Pocket|Instapaper):? Export\s*<|<li>\s*<a\s[^<>]*\btime_added=/i;

/** Whether HTML that starts so is an export of bookmarks, and not a saved page. */
export function isBookmarksHtml(start: string): boolean {
  if (/<!DOCTYPE\s+NETSCAPE-Bookmark-file/i.test(start.slice(0, 1000))) return true;
  if (!isMarkup(start)) return false;
  if (READING_LIST.test(start) || /<dt>\s*<(?:a|h3)\s[^<>]*\badd_date=/i.test(start)) return true;
  // A page's glossary has the same list, but also the rest of a page.
  const isPage = /<(?:body|div|script|link|img)\b/i.test(start);
  return !isPage && /<dt>\s*<(?:h3|a\s[^<>]*href="?https?:)/i.test(start);
}

/** The name of the first element, in lower case and without its prefix, or "" if this is no markup. */
export function rootOf(start: string): string {
  const elements = start.replace(/<!--.*?-->|<[?!][^<>]*>/gs, "");
  return /^\s*<(?:\w+:)?(\w+)[\s/>]/.exec(elements)?.[1].toLowerCase() ?? "";
}

/** By its name, or if it has Markdown's links and is neither a whole page nor a plain list with one such line. */
export function isMarkdown(start: string, name: string): boolean {
  if (/\.(?:md|markdown)$/i.test(name)) return true;
  if (
    !/\]\(<?https?:|^\[[^\]\n]+\]: +https?:/m.test(start) ||
    /^\s*<(?:!doctype|html|head|\?xml)/i.test(start)
  )
    return false;
  if (/^#{1,6} /m.test(start) && /^ *(?:[-*+]|\d+\.) |^\|/m.test(start)) return true;
  return !isMarkup(start) && !/^(?:[^\s[]*[,;\t])?"?(?:https?:|[\w-]+\.[\w./-]+(?:$|[,;\t]))/m.test(start);
}

export function isMhtml(start: string): boolean {
  return /^(?:[\w-]+:.*\r?\n(?:[ \t].*\r?\n)*)*MIME-Version:/i.test(start);
}

/** By how a file starts, when it is read as UTF-8. */
const OTHER_KINDS: [start: RegExp, cause: string][] = [
  [/^%PDF-/, "Clew cannot read inside a PDF."],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a signature
  [/^\x1f\ufffd/, "This file is gzipped. Unpack it first."],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a signature
  [/^\ufffd\ufffd\x11/, "This is an old or a locked Office file. Save it as .xlsx, without a password."],
  [/^\(\ufffd\/\ufffd/, "This file is packed with zstd. Unpack it first."],
  [/^\{\\rtf/, "This is rich text. Save it as plain text."],
  [/^<\?xml[^>]*>\s*<\?mso-application progid="Excel/, "This is Excel's old XML format. Save it as .xlsx."],
  [/^mozLz40/, 'This is one of Firefox\'s automatic backups. In its Library, choose "Backup…" to get JSON.'],
  [/^bplist/, "This is Safari's own file. In Safari, export the bookmarks as HTML."],
  [/^(?!\s*<)(?:[^\0]{0,500}\0){3}/, "This is not text, or it is UTF-16 without a byte-order mark."],
];

/** Names the kinds of file that people bring by mistake. */
export function refuseOtherKinds(start: string): void {
  const cause = OTHER_KINDS.find(([pattern]) => pattern.test(start))?.[1];
  if (cause) throw new InputError(cause);
}
