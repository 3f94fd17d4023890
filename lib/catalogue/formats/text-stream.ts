import { normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { checkByteCount } from "./input.ts";

/** How many bytes the detector sees on each side of the first that is not ASCII. */
const DETECTED_BYTES = 8000;
/** The detector gives UTF-8 at least this much, of 100, if nine in ten sequences are valid. Other text hardly ever is. */
const LIKELY_UTF8 = 25;

export interface TextOptions {
  /** The encoding that the user named. */
  encoding?: string;
  /** Hears what the user should know about how a file was read, as a sentence. */
  onRemark?(remark: string): void;
}

/** The first pieces of a stream, `length` long together if there is so much, and the whole stream still. */
export async function peek<Piece extends { length: number }>(
  stream: AsyncIterable<Piece>,
  length: number,
): Promise<{ first: Piece[]; all: AsyncIterable<Piece> }> {
  const iterator = stream[Symbol.asyncIterator]();
  const first: Piece[] = [];
  for (let seen = 0; seen < length; ) {
    const { done, value } = await iterator.next();
    if (done) break;
    first.push(value);
    seen += value.length;
  }
  return { first, all: chain(first, { [Symbol.asyncIterator]: () => iterator }) };
}

export async function* chain<Piece>(
  ...parts: (Iterable<Piece> | AsyncIterable<Piece>)[]
): AsyncIterable<Piece> {
  for (const part of parts) yield* part;
}

/** All pieces of a stream that is within the limit on a file. */
export async function gather<Piece extends { length: number }>(
  stream: AsyncIterable<Piece>,
): Promise<Piece[]> {
  const pieces: Piece[] = [];
  let size = 0;
  for await (const piece of stream) {
    size += piece.length;
    checkByteCount(size);
    pieces.push(piece);
  }
  return pieces;
}

export function joinBytes(chunks: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

/** A file's text, with "\n" for any line end. */
export async function* textOf(
  chunks: AsyncIterable<Uint8Array>,
  options: TextOptions,
): AsyncIterable<string> {
  let endedInReturn = false;
  for await (const text of decoded(chunks, options)) {
    yield (endedInReturn ? text.replace(/^\n/, "") : text).replace(/\r\n?/g, "\n");
    if (text) endedInReturn = text.endsWith("\r");
  }
}

/** ASCII says nothing of an encoding, so the question waits for the first other byte, however late that comes. */
async function* decoded(chunks: AsyncIterable<Uint8Array>, options: TextOptions): AsyncIterable<string> {
  if (options.encoding) {
    const decoder = new TextDecoder(options.encoding);
    for await (const bytes of chunks) yield decoder.decode(bytes, { stream: true });
    return yield decoder.decode();
  }
  for await (const bytes of chunks) {
    const ascii = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
    const at = ascii.search(/[^\0-\x7f]/);
    if (at < 0) {
      yield ascii;
      continue;
    }
    const { first, all } = await peek(chain([bytes], chunks), at + DETECTED_BYTES);
    const encoding = await encodingOf(
      joinBytes(first).subarray(Math.max(0, at - DETECTED_BYTES), at + DETECTED_BYTES),
    );
    if (!encoding.startsWith("utf")) {
      options.onRemark?.(
        `It is not UTF-8, and was read as ${encoding}. If letters look wrong, save it as UTF-8 (in Excel, "CSV UTF-8").`,
      );
    }
    return yield* decoded(all, { encoding });
  }
}

async function encodingOf(sample: Uint8Array): Promise<string> {
  const matches = (await import("chardet")).default.analyse(withoutTags(sample));
  if (matches.some(({ name, confidence }) => name === "UTF-8" && confidence >= LIKELY_UTF8)) return "utf-8";
  return matches.flatMap(({ name }) => normalizeEncoding(name) ?? [])[0] ?? "utf-8";
}

/** The detector weighs a text's words, and would take the markup of bookmarks for Polish. Tags with other letters stay. */
function withoutTags(bytes: Uint8Array): Uint8Array {
  const text = String.fromCharCode(...bytes).replace(/<[ -;=?-~]*>/g, " ");
  return Uint8Array.from(text, (byte) => byte.charCodeAt(0));
}
