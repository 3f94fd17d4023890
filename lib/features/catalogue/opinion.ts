import { beliefOf } from "../../classify/belief.ts";
import type { Adviser, Matter, Opinion } from "../../extension/opinion.ts";
import { findLink } from "../../store/user-links.ts";
import { withoutSecrets } from "../../theseus/link-target.ts";

/** Far above all evidence, and far below a correction, which is made with the page in view. */
const MOVED_WEIGHT = 100;

async function opinionOn({ url = "" }: Matter): Promise<Opinion | undefined> {
  const choice = (await findLink(withoutSecrets(url) ?? ""))?.choice;
  if (choice?.kind !== "moved" || !choice.category) return undefined;
  const note = `In your catalogue you moved this page to ${choice.category}.`;
  return { belief: beliefOf([[choice.category, 1]]), weight: MOVED_WEIGHT, note };
}

export default { opinionOn } satisfies Adviser;
