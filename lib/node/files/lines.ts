import { type LineBatch, lineBatchesIn } from "../../build/sources/lines.ts";
import type { ReadLog } from "../../build/sources/read-log.ts";
import { bytesOf } from "./bytes.ts";

export function lineBatchesOf(file: string, log?: ReadLog, length?: number): AsyncIterable<LineBatch> {
  return lineBatchesIn(file, bytesOf(file, log, length));
}

/** The lines of a text file, which may be gzipped. */
export async function* linesOf(file: string): AsyncIterable<string> {
  for await (const { lines } of lineBatchesOf(file)) yield* lines;
}
