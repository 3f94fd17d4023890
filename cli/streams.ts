import { checkByteCount } from "../lib/catalogue/formats/input.ts";
import { bytesOf, wholeOf } from "../lib/node/files/bytes.ts";

/** A file's bytes, or those of standard input for "-". */
export function inputOf(file: string): AsyncIterable<Buffer> {
  return file === "-" ? process.stdin : bytesOf(file);
}

export function readInput(file: string): Promise<Buffer> {
  return wholeOf(inputOf(file), checkByteCount);
}

export function nameOfInput(file: string): string {
  return file === "-" ? "standard input" : file;
}
