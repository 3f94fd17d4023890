import type { Item } from "../../lib/node/classify/item.ts";
import type { Result } from "../../lib/node/classify/results.ts";

/** One form of the command's output. */
export interface Writer {
  /** How many places an item takes in the output. A copy names the first one by its place. */
  placesOf(item: Item): number;
  write(result: Result): Promise<void>;
  end?(): Promise<void>;
}

/** Says something on standard error. */
export type Say = (message: string) => void;
