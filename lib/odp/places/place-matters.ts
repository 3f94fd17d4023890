import type { Belief } from "../../core/classify/belief.ts";
import type { Profile } from "../../core/classify/profile.ts";
import type { Index } from "../../core/index/open-index.ts";
import type { Page } from "../../core/pageparse/page.ts";

/** Whether `locate` could call a page local, or `steer` change its belief. No gazetteer is read to tell. */
export async function placeMatters(
  { rules }: Index,
  page: Page,
  profile: Profile,
  belief: Belief,
): Promise<boolean> {
  return (
    (profile.kind !== "article" && /\d{4}/.test(page.closing)) || [...belief.keys()].some(rules.sortsByPlace)
  );
}
