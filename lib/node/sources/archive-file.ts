import { createReadStream } from "node:fs";
import { Readable } from "node:stream";
import type { Archive } from "../../build/sources/archive.ts";
import { CHUNK_BYTES, sizeOf } from "../files/bytes.ts";

export function archiveAt(path: string): Archive {
  return {
    name: path,
    size: sizeOf(path),
    stream: () => webStreamOf(createReadStream(path, { highWaterMark: CHUNK_BYTES })),
  };
}

function webStreamOf(stream: Readable): ReadableStream<Uint8Array> {
  // Without a strategy, Node takes the stream's limit in bytes for one in chunks, and reads the whole file ahead.
  return Readable.toWeb(stream, { strategy: { highWaterMark: 1 } }) as ReadableStream<Uint8Array>;
}
