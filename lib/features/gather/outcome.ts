import type { Gathered } from "./messages.ts";

export function describeGathered({ count, truncated }: Gathered): string {
  const links = `${count.toLocaleString("en")} ${count === 1 ? "link" : "links"}`;
  return truncated ? `Gathered the first ${links} of this long page.` : `Gathered ${links} from this page.`;
}
