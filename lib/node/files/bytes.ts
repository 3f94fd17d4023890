import { createReadStream, statSync } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import type { ReadLog } from "../../build/sources/read-log.ts";
import { unzstd } from "./zstd.ts";

export const CHUNK_BYTES = 256 * 1024;
const GZIP_SUFFIX = /\.t?gz$/i;
const ZSTD_SUFFIX = /\.zst$/i;
const CUT_OFF = "it is cut off. Download or copy it again";
/** By the error's code. Those of fzstd are numbers. */
const CAUSES = new Map<string | number, string>([
  [0, "it is damaged, or not packed with zstd as its name says"],
  [5, CUT_OFF],
  ["Z_BUF_ERROR", CUT_OFF],
  ["Z_DATA_ERROR", "it is damaged, or not gzipped as its name says"],
  ["ENOENT", "there is no such file"],
  ["EISDIR", "it is a folder"],
  ["EACCES", "permission is denied"],
]);

/** A file's bytes, unpacked if its name ends in `.gz` or `.zst`. Of the file, only the first `length` are read. */
export async function* bytesOf(file: string, log?: ReadLog, length = Infinity): AsyncIterable<Buffer> {
  if (length === 0) return;
  const stored = createReadStream(file, { highWaterMark: CHUNK_BYTES, end: length - 1 });
  const unpacked = GZIP_SUFFIX.test(file)
    ? pipeline(stored, createGunzip({ chunkSize: CHUNK_BYTES }), () => {})
    : ZSTD_SUFFIX.test(file)
      ? unzstd(stored)
      : stored;
  let counted = 0;
  try {
    for await (const chunk of unpacked) {
      if (log) log.bytesRead += stored.bytesRead - counted;
      counted = stored.bytesRead;
      yield chunk;
    }
  } catch (cause) {
    const { code = "", message } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${file}: ${CAUSES.get(code) ?? message}.`, { cause });
  }
}

/** How many bytes these files take together. */
export function sizeOf(...files: string[]): number {
  return files.reduce((sum, file) => sum + statSync(file).size, 0);
}

/** All of a stream. `checkSize` throws once there is too much of it. */
export async function wholeOf(
  stream: AsyncIterable<Buffer>,
  checkSize: (bytes: number) => void,
): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/**
 * Percent-encodes what is not ASCII in text that has a character for each byte, as an HTTP header has. An address
 * then keeps its very bytes, whether they are UTF-8 or not.
 */
export function escapeBytes(bytes: string): string {
  return bytes.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
}
