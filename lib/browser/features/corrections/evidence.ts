import { beliefOf } from "../../../core/classify/belief.ts";
import { followCorrections } from "../../../core/corrections/follow.ts";
import type { Evidence, EvidenceSource, ProfiledPage } from "../../../core/evidence/evidence.ts";
import { readablePath } from "../../../core/tree/path.ts";
import { findLinkOfPage } from "../../storage/user/links.ts";
import { currentLearning, readCorrection } from "./store.ts";

/** The user's word on this very URL outweighs all evidence, which still orders the other suggestions. */
const CORRECTED_WEIGHT = 10_000;

async function evidenceOn({ url, profile, content }: ProfiledPage): Promise<Evidence | undefined> {
  const correction = await readCorrection(url);
  if (!correction) return followCorrections(await currentLearning(), profile, content);
  const choice = (await findLinkOfPage(url ?? ""))?.choice;
  // The later decision wins, and the catalogue speaks for a move.
  if (choice?.kind === "moved" && choice.madeAt > correction.madeAt) return undefined;
  return {
    belief: beliefOf([[correction.path, 1]]),
    weight: CORRECTED_WEIGHT,
    note: `You corrected this to ${readablePath(correction.path)}.`,
  };
}

export default { evidenceOn } satisfies EvidenceSource;
