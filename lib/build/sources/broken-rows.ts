import type { LineBatch } from "./lines.ts";

/** How to tell where a table's rows start and end, when their text may hold line breaks. */
export interface RowShape {
  /** Whether a line can only be the first of a row. No row runs on into such a line. */
  startsRow(line: string): boolean;
  /** How many of these lines, from the first, are one row. */
  linesInRow(lines: string[]): number;
}

/** Far more than any description has. It bounds what a file of another kind makes the reader hold. */
const MOST_LINES_PER_ROW = 1000;

/** Puts each row on one line. The lines that it took are left empty, so that all keep their numbers. */
export async function* withWholeRows(
  batches: AsyncIterable<LineBatch>,
  shape: RowShape,
): AsyncIterable<LineBatch> {
  /** The last row so far, which the next batch may go on with. */
  let held: LineBatch = { file: "", first: 1, lines: [] };
  for await (const batch of batches) {
    if (batch.file !== held.file || batch.first === 1) {
      yield joined(held, shape);
      held = { ...batch, lines: [] };
    }
    const lines = held.lines.concat(batch.lines);
    let start = 0;
    for (let end = Math.max(1, held.lines.length); end < lines.length; end++) {
      if (!shape.startsRow(lines[end]) && end - start < MOST_LINES_PER_ROW) continue;
      join(lines, start, end, shape);
      start = end;
    }
    const rest = { ...held, first: held.first + start, lines: lines.splice(start) };
    yield { ...held, lines };
    held = rest;
  }
  yield joined(held, shape);
}

function joined(batch: LineBatch, shape: RowShape): LineBatch {
  join(batch.lines, 0, batch.lines.length, shape);
  return batch;
}

function join(lines: string[], start: number, end: number, shape: RowShape): void {
  if (end - start < 2) return;
  const rowEnd = start + shape.linesInRow(lines.slice(start, end));
  lines[start] = lines.slice(start, rowEnd).join(" ");
  lines.fill("", start + 1, rowEnd);
}
