import type { Index } from "../index/open-index.ts";
import type { Page } from "../pageparse/page.ts";
import type { Profile } from "./profile.ts";

/** Whether a text says too little for a sure answer, however its few words may score. */
export function isTooThin(_index: Index, page: Page, { terms, vector }: Profile): boolean {
  return page.words.length > 0 && terms.length === 0 && !vector;
}
