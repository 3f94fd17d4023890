/** A table as one text: sorted lines of a key, a tab and its value as JSON. Keys have no tab or line break. */
export function packTable(table: Record<string, unknown>): string {
  return Object.entries(table)
    .map(([key, value]) => `${key}\t${JSON.stringify(value)}\n`)
    .sort()
    .join("");
}

/** Answers `table[key]` by binary search in the text, so that only the values that are asked for are ever built. */
export function openPackedTable(textOf: () => string): Record<string, unknown> {
  function get(_: object, key: string): unknown {
    const packed = textOf();
    const wanted = `${key}\t`;
    let low = 0;
    let high = packed.length;
    while (low < high) {
      const end = packed.indexOf("\n", (low + high) >>> 1);
      const start = packed.lastIndexOf("\n", end - 1) + 1;
      const found = packed.slice(start, start + wanted.length);
      if (found === wanted) return JSON.parse(packed.slice(start + wanted.length, end));
      if (found < wanted) low = end + 1;
      else high = start;
    }
    return undefined;
  }
  return new Proxy({}, { get });
}
