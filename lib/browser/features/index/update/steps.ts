import type { BuildStage } from "../../../../build/read-sources.ts";
import { countOf } from "../../../../core/text/count.ts";
import { buildInWorker } from "../builder/build-in-worker.ts";
import { loadIndexFile, loadProgress } from "../messages.ts";
import { leaveNote } from "./across-tabs.ts";
import { downloadArchive } from "./download.ts";
import type { AskForClick } from "./permission-loan.ts";
import { type Activity, show } from "./state.ts";
import { timeLeft } from "./time-left.ts";

const STAGES: Record<BuildStage, string> = {
  reading: "Reading the listings",
  "cutting URLs": "Finding words in their addresses",
  "choosing keywords": "Choosing each category's keywords",
  finishing: "Finishing",
};

const CLOSED = "The last update did not finish, because its tab or the browser was closed.";
const CLOSED_AT_THE_END =
  "The last update's tab or the browser was closed as Clew switched to the new index. If the old one is still in use, update again.";

/** The steps of one update. Each shows its own progress, under its number among `count`. */
export class Steps {
  readonly #count: number;
  readonly #cancelling = new AbortController();
  readonly #cancel = (): void => this.#cancelling.abort();
  #begun = 0;
  /** The archive came from Curlie's server, and no index has come of it yet. */
  mayBlameDownload = false;

  constructor(count: number) {
    this.#count = count;
  }

  get isCancelled(): boolean {
    return this.#cancelling.signal.aborted;
  }

  async download(): Promise<File> {
    const { signal } = this.#cancelling;
    this.mayBlameDownload = true;
    const report = this.#begin("Downloading the directory", this.#cancel);
    const askForClick: AskForClick = (host, request) =>
      new Promise((resolve, reject) => {
        signal.throwIfAborted();
        signal.addEventListener("abort", () => reject(signal.reason));
        const allow = (): void => {
          request().then(resolve, reject);
          report({});
        };
        report({ question: { host, allow } });
      });
    const megabytes = (bytes: number): number => Math.round(bytes / 1e6);
    const onProgress = (bytes: number, total?: number): void =>
      report(
        total && bytes <= total
          ? { detail: `${megabytes(bytes)} of ${megabytes(total)} MB`, share: bytes / total }
          : { detail: `${megabytes(bytes)} MB` },
      );
    leaveNote({ text: CLOSED, isError: true });
    return downloadArchive({ signal, askForClick, onProgress }).catch((cause: Error) => {
      throw new Error(`The download failed. ${cause.message}`, { cause });
    });
  }

  /** Builds an index, switches to it, and says so. */
  async buildAndSwitch(archive: File): Promise<string> {
    const report = this.#begin("Building the index", this.#cancel);
    leaveNote({ text: CLOSED, isError: true });
    const { bundle, skipped } = await buildInWorker(archive, this.#cancelling.signal, ({ stage, share }) =>
      report({ detail: STAGES[stage], share }),
    );
    this.mayBlameDownload = false;
    leaveNote({ text: CLOSED_AT_THE_END });
    await this.switchTo(new File([bundle], archive.name));
    const flaws = skipped > 0 ? ` It skipped bad rows or bytes in ${countOf(skipped, "place")}.` : "";
    return `Clew built a new index from ${archive.name}, and uses it now.${flaws}`;
  }

  /** The extension's worker stores the index, so closing this tab leaves no part of one behind. */
  async switchTo(bundle: File): Promise<void> {
    const report = this.#begin("Switching to the new index");
    const stopListening = loadProgress.handle((share) => report({ share }));
    const objectUrl = URL.createObjectURL(bundle);
    try {
      await loadIndexFile.send({ name: bundle.name, objectUrl });
    } catch (cause) {
      const { name, message } = cause as Error;
      if (name === "IndexError") throw cause;
      throw new Error(`Loading ${bundle.name} was interrupted. Try again. (${message})`, { cause });
    } finally {
      stopListening();
      URL.revokeObjectURL(objectUrl);
    }
  }

  #begin(name: string, cancel?: () => void): (progress: Partial<Activity>) => void {
    const title = this.#count > 1 ? `Step ${++this.#begun} of ${this.#count}: ${name}` : name;
    let startedAt: number | undefined;
    show({ activity: { title, cancel } });
    return ({ share, ...progress }) => {
      // Time spent on a question of permission says nothing of the pace.
      if (share !== undefined) startedAt ??= performance.now();
      const left = share === undefined ? undefined : timeLeft(share, performance.now() - (startedAt ?? 0));
      show({ activity: { title, cancel, share, timeLeft: left, ...progress } });
    };
  }
}
