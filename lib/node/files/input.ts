import { randomUUID } from "node:crypto";
import { type FileHandle, open, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bytesOf, CHUNK_BYTES } from "./bytes.ts";
import { cannotWrite } from "./writing.ts";

/** In bytes. A longer pipe that must be read twice is copied to disk. */
const MOST_IN_MEMORY = 16_000_000;

export type Chunks = AsyncIterable<Buffer>;

/** A file's bytes, or those of standard input for "-". */
export function inputOf(file: string): Chunks {
  return file === "-" ? process.stdin : bytesOf(file);
}

export function nameOfInput(file: string): string {
  return file === "-" ? "standard input" : file;
}

/** Gives a function like `inputOf` that may be asked for a file again. A pipe gives its bytes once, so they are copied. */
export function rereadableInputs(): (file: string) => Chunks {
  // A copy that failed fails again, or the second reading would take what is left of the pipe for all of it.
  const copies = new Map<string, Promise<() => Chunks>>();
  return async function* (file) {
    if (!copies.has(file) && (await isPipe(file))) copies.set(file, copyOf(inputOf(file)));
    yield* (await copies.get(file))?.() ?? inputOf(file);
  };
}

async function isPipe(file: string): Promise<boolean> {
  return file === "-" || (await stat(file).catch(() => undefined))?.isFile() === false;
}

async function copyOf(chunks: Chunks): Promise<() => Chunks> {
  const start: Buffer[] = [];
  let size = 0;
  let rest: FileHandle | undefined;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size <= MOST_IN_MEMORY) start.push(chunk);
    else {
      rest ??= await namelessFile().catch(refuse);
      await rest.appendFile(chunk).catch(refuse);
    }
  }
  return async function* () {
    yield* start;
    for (let position = 0; rest; ) {
      const { buffer, bytesRead } = await rest.read({ buffer: Buffer.allocUnsafe(CHUNK_BYTES), position });
      if (bytesRead === 0) return;
      position += bytesRead;
      yield buffer.subarray(0, bytesRead);
    }
  };
}

/** Nothing is left of it, however the process ends. */
async function namelessFile(): Promise<FileHandle> {
  const path = join(tmpdir(), `clew-${randomUUID()}`);
  const file = await open(path, "wx+", 0o600);
  await rm(path);
  return file;
}

function refuse(cause: unknown): never {
  throw cannotWrite(tmpdir(), cause);
}
