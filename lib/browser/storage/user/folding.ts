import { type Folding, FULL_DEPTH } from "../../../catalogue/links/folders.ts";
import { readSetting } from "./settings.ts";

export const FOLDING_SETTING = "catalogue:folding";

export function readFolding(): Promise<Folding> {
  return readSetting(FOLDING_SETTING, { depth: FULL_DEPTH, fewest: 1 });
}
