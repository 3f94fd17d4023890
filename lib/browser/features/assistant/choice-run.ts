import { countOf } from "../../../core/text/count.ts";
import {
  type CorrectionRequest,
  type Receipt,
  revertCorrections,
  saveCorrection,
} from "../corrections/messages.ts";
import type { Delivery, Destination } from "./destination.ts";

/** Choices that follow one another, with the corrections among them. One Undo takes them all back. */
export class ChoiceRun {
  readonly #destination: Destination;
  #outcome?: Delivery;
  #receipts: Receipt[];
  #entry: string;
  #chosen?: string;
  /** Each step waits for the one before, or a quick Undo would miss a correction that is still being saved. */
  #steps: Promise<unknown> = Promise.resolve();

  /** `entry` is any text that tells one entry from the next. */
  constructor(destination: Destination, entry: string) {
    const { arrival } = destination;
    this.#destination = destination;
    this.#outcome = arrival;
    this.#receipts = arrival?.receipt ? [arrival.receipt] : [];
    this.#entry = entry;
  }

  get outcome(): Delivery | undefined {
    return this.#outcome;
  }

  get canUndo(): boolean {
    return Boolean(this.#outcome?.canUndo) || this.#receipts.length > 0;
  }

  /** The category last chosen, if that was for this entry and is not undone. */
  chosenFor(entry: string): string | undefined {
    return entry === this.#entry ? this.#chosen : undefined;
  }

  choose(path: string, entry: string): Promise<void> {
    return this.#inTurn(() => this.#take(path, entry));
  }

  /** The category is chosen even if it cannot be remembered. */
  correct(request: CorrectionRequest, entry: string): Promise<void> {
    return this.#inTurn(async () => {
      const saving = saveCorrection.send(request);
      await this.#take(request.path, entry, await saving.catch(() => undefined));
      await saving;
    });
  }

  undo(): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.canUndo) return;
      const { length } = this.#receipts;
      // First, since the destination may leave the page.
      if (length > 0) await revertCorrections.send(this.#receipts);
      this.#receipts = [];
      this.#chosen = undefined;
      const undone = this.#outcome?.canUndo ? await this.#destination.undo?.() : undefined;
      const takenBack = length > 0 && `Clew has taken back ${countOf(length, "correction")}.`;
      this.#outcome = { message: [undone?.message, takenBack].filter(Boolean).join(" ") };
    });
  }

  async #take(path: string, entry: string, receipt?: Receipt): Promise<void> {
    const earlier = this.#receipts.length;
    if (receipt) this.#receipts.push(receipt);
    this.#outcome = await this.#destination.take(path, receipt);
    if (!(this.#outcome.continuesRun ?? entry === this.#entry)) this.#receipts.splice(0, earlier);
    this.#chosen = path;
    this.#entry = entry;
  }

  #inTurn(step: () => Promise<void>): Promise<void> {
    const done = this.#steps.then(step);
    this.#steps = done.catch(() => {});
    return done;
  }
}
