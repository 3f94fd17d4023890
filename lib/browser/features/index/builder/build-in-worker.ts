import {
  BUILDER_SCRIPT,
  type BuildProgress,
  type BuildReport,
  type Built,
  type WorkerName,
} from "./protocol.ts";

/** Builds an index from Curlie's archive. Ending the worker ends those that it started, and frees all their memory. */
export function buildInWorker(
  archive: File,
  signal: AbortSignal,
  onProgress: (progress: BuildProgress) => void,
): Promise<Built> {
  signal.throwIfAborted();
  const worker = new Worker(BUILDER_SCRIPT, { name: "build" satisfies WorkerName });
  return new Promise<Built>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = ({ message = "Its worker could not be started." }) =>
      reject(new Error(`The build stopped. ${message}`));
    worker.onmessage = ({ data }: MessageEvent<BuildReport>) => {
      if ("progress" in data) onProgress(data.progress);
      else if ("built" in data) resolve(data.built);
      else reject(new Error(data.failure));
    };
    worker.postMessage(archive);
  }).finally(() => worker.terminate());
}
