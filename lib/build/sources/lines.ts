/** A line of JSON may hold a whole page; the largest real ones have a few million characters. */
export const MOST_LINE_LENGTH = 100_000_000;

/** Lines that follow each other in a file. Handing on many at once saves an `await` for each. */
export interface LineBatch {
  file: string;
  /** The number of the first line, from 1. */
  first: number;
  lines: string[];
}

/** Cuts UTF-8 into lines as it arrives. A byte-order mark goes, and any kind of line end will do. */
export class LineCutter {
  readonly #file: string;
  readonly #decoder = new TextDecoder();
  #next = 1;
  #unfinished = "";
  #endedInReturn = false;

  constructor(file: string) {
    this.#file = file;
  }

  push(bytes: Uint8Array): LineBatch {
    const text = this.#decoder.decode(bytes, { stream: true });
    const lines = (this.#endedInReturn ? text.replace(/^\n/, "") : text).split(/\r\n?|\n/);
    this.#endedInReturn = text.endsWith("\r");
    lines[0] = this.#unfinished + lines[0];
    if (lines[0].length > MOST_LINE_LENGTH) {
      throw new Error(
        `${this.#file}:${this.#next} is longer than ${MOST_LINE_LENGTH / 1e6} million characters.`,
      );
    }
    this.#unfinished = lines.pop() ?? "";
    return this.#batchOf(lines);
  }

  end(): LineBatch {
    const last = this.#unfinished + this.#decoder.decode();
    return this.#batchOf(last ? [last] : []);
  }

  #batchOf(lines: string[]): LineBatch {
    const first = this.#next;
    this.#next += lines.length;
    return { file: this.#file, first, lines };
  }
}

export async function* lineBatchesIn(
  file: string,
  chunks: AsyncIterable<Uint8Array>,
): AsyncIterable<LineBatch> {
  const cutter = new LineCutter(file);
  for await (const bytes of chunks) yield cutter.push(bytes);
  yield cutter.end();
}
