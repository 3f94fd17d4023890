import { randomBytes } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { packTar } from "modern-tar";
import { expect, test } from "vitest";
import { filesIn } from "../../../lib/build/sources/archive.ts";
import { ReadLog } from "../../../lib/build/sources/read-log.ts";
import { archiveAt } from "../../../lib/node/sources/archive-file.ts";
import { scratchFolder } from "../../support/building.ts";
import { DUMP_DATE, packCurlie, writeCurlieFolder } from "../../support/dumps.ts";

const file = (name, body) => ({ header: { name, size: body.length, mtime: new Date(DUMP_DATE) }, body });
const gzipped = gzipSync(
  await packTar([file("a.txt", "apple ".repeat(500)), file("curlie-rdf/b.txt", "pear")]),
);

async function textsIn(archive, log = new ReadLog()) {
  const texts = {};
  for await (const { path, written, bytes } of filesIn(archive, log)) {
    if (!path.endsWith("b.txt")) continue;
    let text = "";
    for await (const chunk of bytes) text += Buffer.from(chunk);
    texts[path] = [text, written.toISOString().slice(0, 10)];
  }
  return texts;
}

test("a file of any name and time gives the archive's own files and dates, and its bytes are counted", async () => {
  const log = new ReadLog();
  const texts = await textsIn(new File([gzipped], "directory-dl", { lastModified: 0 }), log);
  expect(texts).toEqual({ "curlie-rdf/b.txt": ["pear", DUMP_DATE] });
  expect(log.bytesRead).toBe(gzipped.length);
});

test("skipping a small file does not stall the large one that arrives with it", async () => {
  const large = "pear ".repeat(100_000);
  const tar = await packTar([file("a.txt", "apple"), file("b.txt", large)]);
  const stream = () => ReadableStream.from([tar.subarray(0, 3000), tar.subarray(3000)]);
  expect((await textsIn({ name: "a", size: tar.length, stream }))["b.txt"][0]).toBe(large);
});

test("bytes may arrive one at a time", async () => {
  const stream = () => ReadableStream.from([...gzipped].map((byte) => Uint8Array.of(byte)));
  expect(await textsIn({ name: "a", size: gzipped.length, stream })).toHaveProperty(["curlie-rdf/b.txt"]);
});

test.each([
  ["it is empty", ""],
  ["it is a web page, not an archive", "\ufeff\n<!doctype html><title>Too many requests</title>"],
  ["it is not a tar archive", "Forbidden"],
  ["it is cut off", gzipped.subarray(0, 20)],
  ["it is cut off", gzipped.subarray(0, -1)],
  ["it is damaged", gzipped.map((byte, place) => (place === gzipped.length - 6 ? ~byte : byte))],
])("the cause is named: %s", async (cause, bytes) => {
  await expect(textsIn(new File([bytes], "all.tar.gz"))).rejects.toThrow(`Cannot read all.tar.gz: ${cause}.`);
});

test("little is read ahead of a slow reader", async () => {
  const log = new ReadLog();
  const archive = archiveAt(packCurlie(writeCurlieFolder(scratchFolder(), { "a.bin": randomBytes(8e6) })));
  for await (const { path } of filesIn(archive, log)) {
    if (!path.endsWith("a.bin")) continue;
    await setTimeout(300);
    break;
  }
  expect(log.bytesRead).toBeGreaterThan(0);
  expect(log.bytesRead).toBeLessThan(archive.size / 2);
});
