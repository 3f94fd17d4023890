import type { Index } from "../index/open-index.ts";

/** The sections that are derived from an index's tree and keywords. */
export async function optionalSections(_index: Index): Promise<Record<string, Uint8Array>> {
  return {};
}
