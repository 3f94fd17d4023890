import { randomUUID } from "node:crypto";
import { appendFileSync, openSync, readSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Agent, fetch, type Response } from "undici";
import type { Archive } from "../../build/sources/archive.ts";
import { CHUNK_BYTES } from "../files/bytes.ts";
import { cannotWrite } from "../files/writing.ts";

/** How long a server may send nothing. */
const SILENCE_MS = 60_000;
const CAUSES = new Map([
  ["ENOTFOUND", "the host's name cannot be found. Check the address and the connection"],
  ["EAI_AGAIN", "the host's name cannot be found. Check the address and the connection"],
  ["ECONNREFUSED", "the host accepts no connection"],
  ["ECONNRESET", "the connection broke off. Try again"],
  ["UND_ERR_SOCKET", "the connection broke off. Try again"],
  ["UND_ERR_RES_CONTENT_LENGTH_MISMATCH", "the connection broke off. Try again"],
  ["UND_ERR_CONNECT_TIMEOUT", "the host does not answer"],
  ["UND_ERR_HEADERS_TIMEOUT", "the host does not answer"],
  ["UND_ERR_BODY_TIMEOUT", "the host stopped sending. Try again"],
]);

/** `total` is in bytes too, if the server gives it. */
export type OnDownload = (bytes: number, total?: number) => void;

/** Fetches an archive once, as it will be read more often. It takes room on the disk until the process ends. */
export async function download(address: string, onProgress?: OnDownload): Promise<Archive> {
  const file = inTemporaryFolder(namelessFile);
  let size = 0;
  for await (const [bytes, total] of bodyOf(address)) {
    inTemporaryFolder(() => appendFileSync(file, bytes));
    size += bytes.length;
    onProgress?.(size, total);
  }
  return { name: address, size, stream: () => streamOf(file) };
}

/** The descriptor of a file that is deleted while open, so that not even a kill leaves it behind. */
function namelessFile(): number {
  const path = join(tmpdir(), `clew-${randomUUID()}`);
  const file = openSync(path, "wx+", 0o600);
  unlinkSync(path);
  return file;
}

function inTemporaryFolder<Result>(write: () => Result): Result {
  try {
    return write();
  } catch (cause) {
    throw cannotWrite(tmpdir(), cause);
  }
}

async function* bodyOf(address: string): AsyncIterable<[bytes: Uint8Array, total?: number]> {
  const dispatcher = new Agent({ headersTimeout: SILENCE_MS, bodyTimeout: SILENCE_MS });
  try {
    const response = await fetch(address, { dispatcher, headers: { "user-agent": "Clew" } });
    if (!response.ok) throw new Error(refusalOf(response));
    const total = Number(response.headers.get("content-length")) || undefined;
    for await (const bytes of response.body ?? []) yield [bytes, total];
  } catch (cause) {
    // `fetch` wraps whatever went wrong in an error that says only that it failed.
    const { code = "", message } = ((cause as Error).cause ?? cause) as NodeJS.ErrnoException;
    throw new Error(`Cannot download ${address}: ${CAUSES.get(code) ?? message}.`, { cause });
  } finally {
    await dispatcher.destroy();
  }
}

function refusalOf({ url, status, statusText }: Response): string {
  return `${new URL(url).host} answered ${status} ${statusText}`.trim();
}

function streamOf(file: number): ReadableStream<Uint8Array> {
  let position = 0;
  return new ReadableStream({
    pull(controller) {
      const bytes = new Uint8Array(CHUNK_BYTES);
      const length = readSync(file, bytes, { position });
      position += length;
      if (length > 0) controller.enqueue(bytes.subarray(0, length));
      else controller.close();
    },
  });
}
