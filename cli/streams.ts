import { once } from "node:events";
import { checkByteCount } from "../lib/exchange/input.ts";
import { bytesOf, wholeOf } from "../lib/sources/bytes.ts";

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

/** Waits for a slow reader, so that output never piles up in memory. */
export async function print(text: string, end = "\n"): Promise<void> {
  if (!process.stdout.write(text + end)) await once(process.stdout, "drain");
}
