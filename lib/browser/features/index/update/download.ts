import { DOWNLOAD_FILE, DOWNLOAD_URL } from "../../../../odp/site/download.ts";
import { type FetchResult, observedFetch } from "../../../reading/observed-fetch.ts";
import { publicUrl } from "../../../reading/request-site.ts";
import { inTime } from "../../../runtime/in-time.ts";
import { type AskForClick, PermissionLoan } from "./permission-loan.ts";

/** Curlie needs one. Each may cost the user a question. */
const MOST_REDIRECTS = 5;
/** A server that is silent for this long has stalled. */
const SILENCE_LIMIT_MS = 60_000;
/** Ten times the archive, so that a server that never ends cannot fill the disk. */
const MOST_BYTES = 2e9;

export interface DownloadOptions {
  signal: AbortSignal;
  askForClick: AskForClick;
  /** `total` is missing if the server does not say. */
  onProgress(bytes: number, total?: number): void;
}

/**
 * Fetches Curlie's archive, without cookies, or throws the cause as a sentence. The browser keeps a large `Blob`
 * on disk, and deletes it with its page, so nothing is left behind however the update ends.
 */
export async function downloadArchive(options: DownloadOptions): Promise<File> {
  const loan = new PermissionLoan(options.askForClick);
  // A response that has begun needs no permission, so none is held during the download.
  const response = await followRedirects(loan, options.signal).finally(loan.giveBack);
  return new File([await bodyOf(response, options)], DOWNLOAD_FILE);
}

/** Each redirect is judged, and its host permitted, before anything is sent to where it leads. */
async function followRedirects(loan: PermissionLoan, signal: AbortSignal): Promise<Response> {
  let url = new URL(DOWNLOAD_URL);
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    await loan.cover(url);
    const result = await request(url, signal);
    if ("response" in result) return result.response;
    if ("error" in result) throw new Error(`Clew could not reach ${url.hostname}.`);
    const next = URL.canParse(result.location, url) && publicUrl(new URL(result.location, url).href);
    if (!next) throw new Error(`${url.hostname} redirects to an address that is not on the public web.`);
    url = next;
  }
  throw new Error("The download redirects too many times.");
}

function request(url: URL, signal: AbortSignal): Promise<FetchResult> {
  const silence = new AbortController();
  const timer = setTimeout(
    () => silence.abort(new Error(`${url.hostname} took too long to answer.`)),
    SILENCE_LIMIT_MS,
  );
  return observedFetch(url, AbortSignal.any([signal, silence.signal])).finally(() => clearTimeout(timer));
}

async function bodyOf(response: Response, { onProgress }: DownloadOptions): Promise<Blob> {
  const reader = response.body?.getReader();
  try {
    if (!response.ok || !reader) {
      throw new Error(`${new URL(response.url).hostname} answered with the status ${response.status}.`);
    }
    const total = Number(response.headers.get("content-length")) || undefined;
    return await collect(reader, (bytes) => onProgress(bytes, total));
  } finally {
    reader?.cancel().catch(() => {});
  }
}

async function collect(
  reader: ReadableStreamDefaultReader<Uint8Array>,
  onBytes: (bytes: number) => void,
): Promise<Blob> {
  let bytes = 0;
  // `blob()` fails alike for the network and for the disk, so the network's failure is noted on its way.
  let cause = "The browser has no room for it. The disk may be full.";
  const fail = (why: string): never => {
    cause = why;
    throw new Error(why);
  };
  const counted = new ReadableStream({
    async pull(controller) {
      const reading = reader.read().catch(() => fail("The connection broke off."));
      const next = (await inTime(reading, SILENCE_LIMIT_MS)) ?? fail("The server stopped sending.");
      if (next.done) return controller.close();
      bytes += next.value.length;
      if (bytes > MOST_BYTES) fail("The server sent far more than Curlie's archive holds.");
      onBytes(bytes);
      controller.enqueue(next.value);
    },
  });
  return new Response(counted).blob().catch(() => fail(cause));
}
