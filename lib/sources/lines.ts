import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";

/** The lines of a text file, which may be gzipped. */
export function linesOf(file: string): AsyncIterable<string> {
  const bytes = createReadStream(file);
  const input: Readable = file.endsWith(".gz") ? pipeline(bytes, createGunzip(), () => {}) : bytes;
  return createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY });
}
