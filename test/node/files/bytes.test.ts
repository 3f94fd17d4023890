import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { bytesOf } from "../../../lib/node/files/bytes.ts";
import { scratchFile } from "../../support/building.ts";

const PLAIN = readFileSync("test/fixtures/files/warc/resource.warc");
const PACKED = readFileSync("test/fixtures/files/warc/whole.warc.zst");
const unpacked = (bytes) => buffer(bytesOf(scratchFile("a.warc.zst", bytes)));

test("a .zst file is unpacked, with a frame for each of many records", async () => {
  const repeated = (bytes) => Buffer.concat(Array(3000).fill(bytes));
  expect((await unpacked(repeated(PACKED))).equals(repeated(PLAIN))).toBe(true);
});

test("a .zst file that is cut off anywhere is refused", async () => {
  for (let length = 1; length < PACKED.length; length++) {
    const cut = Buffer.concat([PACKED, PACKED.subarray(0, length)]);
    await expect(unpacked(cut), `after ${length} bytes`).rejects.toThrow("cut off");
  }
});

test.each([
  ["not packed", PLAIN, "not packed with zstd"],
  [
    "packed with a dictionary",
    Buffer.concat([Buffer.from("5d2a4d180100000000", "hex"), PACKED]),
    "dictionary",
  ],
])("a .zst file that is %s is refused with the cause", async (_, bytes, cause) => {
  await expect(unpacked(bytes)).rejects.toThrow(cause);
});

test("a .zst file that is missing is named", async () => {
  await expect(buffer(bytesOf("missing.warc.zst"))).rejects.toThrow("no such file");
});
