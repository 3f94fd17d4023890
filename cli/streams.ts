import { TextDecoder } from "@exodus/bytes/encoding.js";
import { checkByteCount } from "../lib/catalogue/formats/input.ts";
import { bytesOf, wholeOf } from "../lib/node/files/bytes.ts";

/** A file's bytes, or those of standard input for "-". */
export function inputOf(file: string): AsyncIterable<Buffer> {
  return file === "-" ? process.stdin : bytesOf(file);
}

/** The same as UTF-8, from the encoding that the user named. UTF-8 stays as it is, with any bad bytes. */
export async function* utf8Of(file: string, encoding = "utf-8"): AsyncIterable<Buffer> {
  if (encoding === "utf-8") return yield* inputOf(file);
  const decoder = new TextDecoder(encoding);
  for await (const bytes of inputOf(file)) yield Buffer.from(decoder.decode(bytes, { stream: true }));
  yield Buffer.from(decoder.decode());
}

export function readInput(file: string): Promise<Buffer> {
  return wholeOf(inputOf(file), checkByteCount);
}

export function nameOfInput(file: string): string {
  return file === "-" ? "standard input" : file;
}
