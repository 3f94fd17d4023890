import type { Item } from "../../lib/node/classify/item.ts";
import type { Result } from "../../lib/node/classify/results.ts";

/** One form of the command's output. */
export interface Writer {
  /** Whether an item is left out, and so is not counted where a copy names the first one. */
  leavesOut(item: Item): boolean;
  write(result: Result): Promise<void>;
  end?(): Promise<void>;
}

/** Says something on standard error. */
export type Say = (message: string) => void;
