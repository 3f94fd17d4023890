import { createTarDecoder } from "modern-tar";
import { gunzip } from "./gunzip.ts";
import type { ReadLog } from "./read-log.ts";

/** A tar archive, gzipped or not, that can be read more than once. A `File` is one. */
export interface Archive {
  name: string;
  /** In bytes. */
  size: number;
  stream(): ReadableStream<Uint8Array>;
}

export interface ArchivedFile {
  path: string;
  written: Date;
  /** Read them before asking for the next file, or not at all. */
  bytes: AsyncIterable<Uint8Array>;
}

const GZIP_START = [0x1f, 0x8b];
/** How the tar library, Chromium, Node and Firefox say that the bytes ended too soon. They share no code for it. */
const ENDED_EARLY = /truncated|unexpected end|ended without/i;

class UnreadableArchive extends Error {
  constructor({ name }: Archive, reason: string, cause?: unknown) {
    super(`Cannot read ${name}: ${reason}.`, { cause });
  }
}

/** The files of an archive in turn, without storing any. The log counts the archive's own bytes. */
export async function* filesIn(archive: Archive, log: ReadLog): AsyncIterable<ArchivedFile> {
  const broken = (cause: unknown): Error => {
    if (cause instanceof UnreadableArchive) return cause;
    const reason = ENDED_EARLY.test(String(cause)) ? "it is cut off" : "it is damaged";
    return new UnreadableArchive(archive, `${reason}. Download or copy it again`, cause);
  };
  const isGzipped = await startsAsGzip(archive);
  const stored = archive.stream().pipeThrough(counter(log));
  const tar = isGzipped ? stored.pipeThrough(gunzip(broken)) : stored;

  let hasFiles = false;
  const entries = chunksOf(tar.pipeThrough(createTarDecoder({ strict: true })), (cause) =>
    hasFiles || cause instanceof UnreadableArchive
      ? broken(cause)
      : new UnreadableArchive(archive, "it is not a tar archive", cause),
  );
  for await (const { header, body } of entries) {
    hasFiles = true;
    yield { path: header.name, written: header.mtime ?? new Date(0), bytes: chunksOf(body, broken) };
    // Cancelling a body that has arrived whole makes the tar library drop the next file's, whose reader then hangs.
    if (!body.locked) await body.pipeTo(new WritableStream()).catch(() => {});
  }
}

/** The first bytes tell, as a download's name may not. They also show the error page that a server sent instead. */
async function startsAsGzip(archive: Archive): Promise<boolean> {
  const unreadable = (cause: unknown): Error =>
    new UnreadableArchive(archive, (cause as Error).message.replace(/\.$/, ""), cause);
  let start: number[] = [];
  for await (const bytes of chunksOf(archive.stream(), unreadable)) {
    start = [...start, ...bytes.subarray(0, 100)];
    if (start.length >= GZIP_START.length) break;
  }
  if (start.length === 0) throw new UnreadableArchive(archive, "it is empty");
  if (/^\s*</.test(new TextDecoder().decode(Uint8Array.from(start)))) {
    throw new UnreadableArchive(archive, "it is a web page, not an archive");
  }
  return GZIP_START.every((byte, place) => start[place] === byte);
}

function counter(log: ReadLog): TransformStream<Uint8Array, Uint8Array> {
  return new TransformStream({
    transform(bytes, controller) {
      log.bytesRead += bytes.length;
      controller.enqueue(bytes);
    },
  });
}

/** What a stream gives, with its failure put in plain words. Leaving early cancels the stream. */
async function* chunksOf<Chunk>(
  stream: ReadableStream<Chunk>,
  explain: (cause: unknown) => Error,
): AsyncIterable<Chunk> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } catch (cause) {
    throw explain(cause);
  } finally {
    await reader.cancel().catch(() => {});
  }
}
