import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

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

/** A file's text: UTF-8, or UTF-16 if its byte-order mark says so. */
export function decodeText(bytes: Uint8Array): string {
  refuseOtherKinds(bytes);
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new InputError('This is not UTF-8 text. In a spreadsheet, save it as "CSV UTF-8".', { cause });
  }
}

export function isJson(text: string): boolean {
  return /^\s*(?:\{|\[\s*[{"\]])/.test(text);
}

/** `<https://a.org/>` is an address as mail and Markdown write it. */
export function isMarkup(text: string): boolean {
  return /^\s*<(?!(?:https?|ftp):)/i.test(text);
}

/** By how a file starts. */
const OTHER_KINDS: [start: RegExp, cause: string][] = [
  [/^%PDF-/, "Clew cannot read inside a PDF."],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: signatures
  [/^\x1f\x8b/, "This file is gzipped. Unpack it first."],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: signatures
  [/^PK\x03\x04/, 'This is a zip file or a spreadsheet. Unpack it, or save it as "CSV UTF-8".'],
  [
    /^(?:[\w-]+:.*\r?\n(?:[ \t].*\r?\n)*)*MIME-Version:/i,
    'This is a page saved as one MHTML file. Save it as "HTML only".',
  ],
];

/** Names the kinds of file that people bring by mistake. */
export function refuseOtherKinds(bytes: Uint8Array): void {
  const start = String.fromCharCode(...bytes.subarray(0, 2000));
  const cause = OTHER_KINDS.find(([pattern]) => pattern.test(start))?.[1];
  if (cause) throw new InputError(cause);
}
