import { type Index, openIndex } from "../index/open-index.ts";
import { packagedIndex } from "./packaged-index.ts";

let opening: Promise<Index> | undefined;

/** The index in use. For the worker only; ask each time, since the user can load another. */
export function currentIndex(): Promise<Index> {
  opening ??= packagedIndex().then(openIndex);
  return opening;
}
