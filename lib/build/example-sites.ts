import { packExamples } from "../core/index/examples.ts";
import type { Arrays } from "../core/packed/section.ts";
import { hostOfKey } from "../core/url/url.ts";

const HOSTS_PER_CATEGORY = 3;
const BUDGET_BYTES = 4_000_000;
/** A category id and a start offset. */
const BYTES_PER_ROW = 8;

/** Picks home pages as examples. The budget goes to the categories that list the most sites. */
export function buildExamples(
  keys: readonly string[],
  categories: Uint32Array,
  listings: Uint16Array,
): Arrays {
  const hosts = new Map<number, string[]>();
  keys.forEach((key, row) => {
    if (!key || key !== hostOfKey(key)) return;
    const chosen = hosts.get(categories[row]) ?? [];
    if (chosen.length < HOSTS_PER_CATEGORY && !chosen.includes(key))
      hosts.set(categories[row], [...chosen, key]);
  });
  let bytes = 0;
  const largestFirst = [...hosts].sort(([a], [b]) => listings[b] - listings[a] || a - b);
  const affordable = largestFirst.filter(([, chosen]) => {
    bytes += BYTES_PER_ROW + chosen.join(" ").length;
    return bytes < BUDGET_BYTES - 1000;
  });
  return packExamples(new Map(affordable));
}
