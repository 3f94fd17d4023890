import { countOf } from "../../../core/text/count.ts";
import type { Gathered } from "./messages.ts";

export function describeGathered({ count, truncated }: Gathered): string {
  const links = countOf(count, "link");
  return truncated ? `Gathered the first ${links} of this long page.` : `Gathered ${links} from this page.`;
}
