import { packExamples } from "../core/index/examples.ts";
import type { Arrays } from "../core/packed/section.ts";
import { hostOfKey } from "../core/url/url.ts";
import type { ListingRows } from "./listing-table.ts";

const HOSTS_PER_CATEGORY = 3;
const BUDGET_BYTES = 4_000_000;
/** A category id and a start offset. */
const BYTES_PER_ROW = 8;

/** Picks home pages as examples. The budget goes to the categories that list the most sites. */
export function buildExamples({ keys, categories }: ListingRows, listings: Uint16Array): Arrays {
  const firstRows = categories.map((_, row) => row).filter((row) => categories[row] !== categories[row - 1]);
  const largestFirst = firstRows.sort((a, b) => listings[categories[b]] - listings[categories[a]] || a - b);
  const hosts = new Map<number, string[]>();
  let bytes = 0;
  for (const first of largestFirst) {
    const chosen: string[] = [];
    for (
      let row = first;
      categories[row] === categories[first] && chosen.length < HOSTS_PER_CATEGORY;
      row++
    ) {
      const key = keys.at(row);
      if (key && key === hostOfKey(key) && !chosen.includes(key)) chosen.push(key);
    }
    if (chosen.length === 0) continue;
    bytes += BYTES_PER_ROW + chosen.join(" ").length;
    if (bytes >= BUDGET_BYTES - 1000) break;
    hosts.set(categories[first], chosen);
  }
  return packExamples(hosts);
}
