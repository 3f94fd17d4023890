import { beliefOf } from "../../../core/classify/belief.ts";
import type { Evidence, EvidenceSource, ProfiledPage } from "../../../core/evidence/evidence.ts";
import { readablePath } from "../../../core/tree/path.ts";
import { findLinkOfPage } from "../../storage/user/links.ts";

/** Far above all evidence, and far below a correction, which is silent if the move came later. */
const MOVED_WEIGHT = 100;

async function evidenceOn({ url = "" }: ProfiledPage): Promise<Evidence | undefined> {
  const choice = (await findLinkOfPage(url))?.choice;
  if (choice?.kind !== "moved" || !choice.category) return undefined;
  const note = `In your catalogue you moved this page to ${readablePath(choice.category)}.`;
  return { belief: beliefOf([[choice.category, 1]]), weight: MOVED_WEIGHT, note };
}

export default { evidenceOn } satisfies EvidenceSource;
