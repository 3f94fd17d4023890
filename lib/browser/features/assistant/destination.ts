import { copyText } from "../../views/copy-text.ts";
import type { Receipt } from "../corrections/messages.ts";

/** What came of choosing a category. */
export interface Delivery {
  message: string;
  /** The category went where it should. */
  isDone?: boolean;
  /** The destination can go back to what it was before this run of choices. */
  canUndo?: boolean;
  /** Whether the choice before is of the same run. If the destination does not say, a run lasts as long as the entry. */
  continuesRun?: boolean;
}

/** Where a chosen category goes. */
export interface Destination {
  /** `receipt` is that of the correction which the choice made. */
  take(path: string, receipt?: Receipt): Promise<Delivery>;
  undo?(): Promise<Delivery>;
  /** The outcome of a choice that was made on the page before. */
  arrival?: Delivery & { receipt?: Receipt };
}

export const CLIPBOARD: Destination = {
  async take(path) {
    await copyText(path);
    return { message: `Copied ${path}`, isDone: true };
  },
};
