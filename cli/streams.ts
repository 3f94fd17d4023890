import { once } from "node:events";
import { checkByteCount } from "../lib/exchange/input.ts";
import { bytesOf } from "../lib/sources/bytes.ts";

/** A file's bytes, or those of standard input for "-". */
export function inputOf(file: string): AsyncIterable<Buffer> {
  return file === "-" ? process.stdin : bytesOf(file);
}

export async function readInput(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of inputOf(file)) {
    size += chunk.length;
    checkByteCount(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function nameOfInput(file: string): string {
  return file === "-" ? "standard input" : file;
}

/** Waits for a slow reader, so that output never piles up in memory. */
export async function print(text: string, end = "\n"): Promise<void> {
  if (!process.stdout.write(text + end)) await once(process.stdout, "drain");
}
