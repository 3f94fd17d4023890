/** A flaw in a source that reading got past. */
export interface SourceProblem {
  /** A file and a line or a byte in it: "rdf-Top-c.tsv:12". */
  place: string;
  cause: string;
}

/** What the readers of sources tell their caller: how far they are, and what they skipped. */
export class ReadLog {
  bytesRead = 0;
  bytesExpected = 0;
  problems = 0;
  readonly #onProblem?: (problem: SourceProblem) => void;

  constructor(onProblem?: (problem: SourceProblem) => void) {
    this.#onProblem = onProblem;
  }

  /** Notes that this many more bytes will be read. */
  expect(bytes: number): void {
    this.bytesExpected += bytes;
  }

  report(place: string, cause: string): void {
    this.problems++;
    this.#onProblem?.({ place, cause });
  }

  /** From 0 to 1. */
  get share(): number {
    return Math.min(1, this.bytesRead / Math.max(1, this.bytesExpected));
  }
}
