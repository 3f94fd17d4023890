import fc from "fast-check";
import { expect, test } from "vitest";
import { LineCutter, MOST_LINE_LENGTH } from "../../../lib/build/sources/lines.ts";

test("lines and their numbers do not depend on where the chunks end", () => {
  const texts = fc.string({ unit: fc.constantFrom("a", "ü", "碁", "\r", "\n", "\r\n") });
  fc.assert(
    fc.property(texts, fc.integer({ min: 1, max: 5 }), (text, size) => {
      const bytes = Buffer.from(`\ufeff${text}z`);
      const cutter = new LineCutter("file");
      const batches = [];
      for (let start = 0; start < bytes.length; start += size)
        batches.push(cutter.push(bytes.subarray(start, start + size)));
      const numbered = [...batches, cutter.end()].flatMap(({ first, lines }) =>
        lines.map((line, offset) => [first + offset, line]),
      );
      expect(numbered).toEqual(`${text}z`.split(/\r\n|\r|\n/).map((line, place) => [place + 1, line]));
    }),
    { seed: 1 },
  );
});

test("a line past the limit is refused with its place", () => {
  const cutter = new LineCutter("huge.tsv");
  cutter.push(Buffer.from("short\n"));
  const chunk = Buffer.alloc(MOST_LINE_LENGTH / 10, "a");
  expect(() => Array.from({ length: 11 }, () => cutter.push(chunk))).toThrow(/huge\.tsv:2 is longer/);
});
