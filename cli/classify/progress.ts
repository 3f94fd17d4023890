import { warn } from "../output.ts";
import type { ProgressBar } from "../progress-bar.ts";

/** A progress bar that is there only during a long step, and is not even loaded otherwise. */
export class Progress {
  #bar?: ProgressBar;

  async start(label: string): Promise<void> {
    this.#bar = new (await import("../progress-bar.ts")).ProgressBar(label);
  }

  update(done: number, total: number, what: string): void {
    this.#bar?.update(total && done / total, `${done} of ${total} ${what}`);
  }

  say(message: string): void {
    if (this.#bar) this.#bar.say(message);
    else warn(message);
  }

  stop(): void {
    this.#bar?.stop();
    this.#bar = undefined;
  }
}
