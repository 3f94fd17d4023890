import { buildIndexOn } from "../../../../build/build-index.ts";
import { MOST_USEFUL_THREADS } from "../../../../build/defaults.ts";
import { Jobs, runJob } from "../../../../build/jobs.ts";
import { shareOfBuild } from "../../../../build/progress.ts";
import type { BuildStage } from "../../../../build/read-sources.ts";
import { openCurlieArchive } from "../../../../build/sources/curlie.ts";
import { ReadLog } from "../../../../build/sources/read-log.ts";
import { packBundle } from "../../../../core/index/bundle.ts";
import { BROWSER } from "./platform.ts";
import type { BuildReport, Built, WorkerName } from "./protocol.ts";

/** Opening an archive reads it once through, and only the log knows how far that is. */
const OPENING_REPORT_MS = 250;

export function serveInWorker(): void {
  if ((self.name as WorkerName) === "jobs") serveJobs();
  else serveBuild();
}

/** The first message is the settings. Jobs are answered in the order that they came in. */
function serveJobs(): void {
  self.onmessage = ({ data: settings }) => {
    const jobs = new Jobs(settings);
    self.onmessage = ({ data: { name, input } }) => self.postMessage(runJob(jobs, name, input));
  };
}

function serveBuild(): void {
  self.onmessage = ({ data: archive }) =>
    build(archive).then(
      (built) => report({ built }),
      (error: Error) => report({ failure: error.message }),
    );
}

/** Sets no option that changes the bytes, so they are those of `clew build`. */
async function build(archive: File): Promise<Built> {
  const log = new ReadLog();
  let done = 0;
  function onProgress(stage: BuildStage, share = log.share): void {
    // Keywords that exceed their budget are chosen again, and a bar that runs backwards looks broken.
    done = Math.max(done, shareOfBuild(stage, share));
    report({ progress: { stage, share: done } });
  }
  const ticking = setInterval(() => onProgress("reading"), OPENING_REPORT_MS);
  const source = await openCurlieArchive(archive, log).finally(() => clearInterval(ticking));
  const threads = Math.min(navigator.hardwareConcurrency, MOST_USEFUL_THREADS);
  const files = await buildIndexOn(BROWSER, [source], { threads, onProgress });
  return { bundle: await packBundle(files), skipped: log.problems };
}

function report(message: BuildReport): void {
  self.postMessage(message);
}
