import { Parser, type ReadEntry } from "tar";
import { bytesOf } from "../files/bytes.ts";
import { type LineBatch, LineCutter } from "../files/lines.ts";
import type { ReadLog } from "../files/read-log.ts";

/** The lines of those files in a tar archive that `isWanted` picks, without unpacking anything to disk. */
export async function* lineBatchesInTar(
  archive: string,
  log: ReadLog,
  isWanted: (entry: ReadEntry) => boolean,
): AsyncIterable<LineBatch> {
  const ready: LineBatch[] = [];
  let entries = 0;
  let isWhole = false;
  let failure: Error | undefined;
  const parser = new Parser({
    strict: true,
    onReadEntry(entry) {
      entries++;
      if (!isWanted(entry)) return void entry.resume();
      const cutter = new LineCutter(`${archive}/${entry.path}`);
      entry.on("end", () => ready.push(cutter.end()));
      entry.on("data", (bytes) => ready.push(cutter.push(bytes)));
    },
  });
  parser.on("eof", () => {
    isWhole = true;
  });
  parser.on("error", (error) => {
    failure ??= error;
  });

  // Every entry flows, so the parser has handed on all of a chunk when `write` returns.
  for await (const bytes of bytesOf(archive, log)) {
    parser.write(bytes);
    if (failure) break;
    yield* ready.splice(0);
  }
  if (entries === 0) throw new Error(`Cannot read ${archive}: it is not a tar archive, or an empty one.`);
  if (failure) throw new Error(`Cannot read ${archive}: it is damaged (${failure.message}).`);
  if (!isWhole) throw new Error(`Cannot read ${archive}: it is cut off. Download or copy it again.`);
}
