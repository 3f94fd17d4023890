/** A table as one text: sorted lines of a key, a tab and its value as JSON. Keys have no tab or line break. */
export function packTable(table: Record<string, unknown>): string {
  return Object.entries(table)
    .map(([key, value]) => `${key}\t${JSON.stringify(value)}`)
    .sort()
    .join("\n");
}

/** Answers `table[key]` by binary search, so that only the values that are asked for are ever built. */
export function openPackedTable(packed: string): Record<string, unknown> {
  let lines: string[] | undefined;
  function get(_: object, key: string): unknown {
    lines ??= packed.split("\n");
    const start = `${key}\t`;
    let [low, high] = [0, lines.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (lines[middle] < start) low = middle + 1;
      else high = middle;
    }
    return lines[low]?.startsWith(start) ? JSON.parse(lines[low].slice(start.length)) : undefined;
  }
  return new Proxy({}, { get });
}
