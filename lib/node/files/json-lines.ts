import { isUtf8 } from "node:buffer";
import { TextDecoder } from "@exodus/bytes/encoding.js";
import * as v from "valibot";
import { MOST_LINE_LENGTH } from "../../build/sources/lines.ts";
import { withLongIntegersQuoted } from "../../catalogue/formats/long-integers.ts";
import type { Chunks } from "./input.ts";

const LINE_FEED = 0x0a;
const RETURN = 0x0d;

export type JsonLine<Value> = {
  number: number;
  /** As given, or `null`. */
  id: unknown;
  /** All of the line, if it is an object. */
  object: Record<string, unknown>;
} & ({ value: Value } | { problem: string });

/** Each line that is not blank, as soon as its end has come. A line that does not fit `schema` has a `problem`. */
export async function* jsonLinesIn<Value>(
  chunks: Chunks,
  schema: v.GenericSchema<unknown, Value>,
  { name, encoding = "utf-8" }: { name: string; encoding?: string },
): AsyncIterable<JsonLine<Value>> {
  const utf8 = encoding === "utf-8" ? chunks : asUtf8(chunks, encoding);
  for await (const [number, bytes] of numberedLines(utf8, name)) {
    // Trimming takes a byte-order mark too.
    const text = bytes.toString().trim();
    if (text) yield readLine(number, text, isUtf8(bytes), schema);
  }
}

async function* asUtf8(chunks: Chunks, encoding: string): Chunks {
  const decoder = new TextDecoder(encoding);
  for await (const bytes of chunks) yield Buffer.from(decoder.decode(bytes, { stream: true }));
  yield Buffer.from(decoder.decode());
}

/** Lines are cut as bytes, and decoded only then: pages often hold U+FFFD, which would hide a bad byte. */
async function* numberedLines(chunks: Chunks, name: string): AsyncIterable<[number: number, bytes: Buffer]> {
  let number = 1;
  let pieces: Buffer[] = [];
  let length = 0;
  let lastEnd = LINE_FEED;
  for await (const chunk of chunks) {
    let start = 0;
    for (const end of lineEndsIn(chunk)) {
      const isRestOfEnd = lastEnd === RETURN && chunk[end] === LINE_FEED && length + end === start;
      if (!isRestOfEnd) yield [number++, Buffer.concat([...pieces, chunk.subarray(start, end)])];
      [pieces, length, start, lastEnd] = [[], 0, end + 1, chunk[end]];
    }
    pieces.push(chunk.subarray(start));
    length += chunk.length - start;
    if (length > MOST_LINE_LENGTH) {
      throw new Error(`${name}:${number} is longer than ${MOST_LINE_LENGTH / 1e6} million characters.`);
    }
  }
  yield [number, Buffer.concat(pieces)];
}

function lineEndsIn(chunk: Buffer): number[] {
  const ends: number[] = [];
  for (const byte of [LINE_FEED, RETURN]) {
    for (let at = chunk.indexOf(byte); at >= 0; at = chunk.indexOf(byte, at + 1)) ends.push(at);
  }
  return ends.sort((a, b) => a - b);
}

function readLine<Value>(
  number: number,
  text: string,
  isDecoded: boolean,
  schema: v.GenericSchema<unknown, Value>,
): JsonLine<Value> {
  let object: Record<string, unknown> = {};
  try {
    object = parseObject(withLongIntegersQuoted(text));
    const { id = null } = object;
    if (!isDecoded) throw new Error("this is not UTF-8 text. Save the file as UTF-8, or give --encoding.");
    if (typeof id === "number" && Math.abs(id) > Number.MAX_SAFE_INTEGER) {
      throw new Error('"id" is too long a number to be kept exactly. Write it as a string.');
    }
    return { number, id, object, value: check(schema, object) };
  } catch (error) {
    return { number, id: object.id ?? null, object, problem: (error as Error).message };
  }
}

function parseObject(line: string): Record<string, unknown> {
  if (line.includes("\0")) throw new Error("this is not UTF-8 text. Save the file as UTF-8, not UTF-16.");
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), line);
  if (!json.success) throw new Error(`each line must be one whole JSON object. ${json.issues[0].message}`);
  const { output } = json;
  if (typeof output === "object" && output !== null && !Array.isArray(output)) return { ...output };
  throw new Error('each line must be one JSON object, such as {"id": "a", "url": "example.org"}.');
}

function check<Value>(schema: v.GenericSchema<unknown, Value>, object: unknown): Value {
  const result = v.safeParse(schema, object, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const key = v.getDotPath(issue);
  if (key === null || issue.kind !== "schema") throw new Error(issue.message);
  throw new Error(
    issue.input === undefined ? `"${key}" is missing.` : `"${key}" must be a ${issue.expected}.`,
  );
}
