import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { jsonLinesIn } from "../../../lib/node/files/json-lines.ts";

test("lines and their numbers are the same wherever the chunks are cut", async () => {
  const line = fc.tuple(fc.option(fc.string({ unit: "grapheme" })), fc.constantFrom("\n", "\r\n", "\r"));
  const property = fc.asyncProperty(fc.array(line), fc.integer({ min: 1, max: 40 }), async (lines, size) => {
    const text = lines.map(([id, end]) => (id === null ? "" : JSON.stringify({ id })) + end).join("");
    const bytes = Buffer.from(text);
    async function* chunks() {
      for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
    }
    const read = [];
    for await (const { number, id } of jsonLinesIn(chunks(), v.object({}), { name: "test" }))
      read.push([number, id]);
    expect(read).toEqual(
      text.split(/\r\n?|\n/).flatMap((each, place) => (each ? [[place + 1, JSON.parse(each).id]] : [])),
    );
  });
  await fc.assert(property, { seed: 20 });
});
