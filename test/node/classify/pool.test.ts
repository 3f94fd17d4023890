import { expect, test } from "vitest";
import { writeIndex } from "../../../lib/node/build/write-index.ts";
import { ClassifierPool } from "../../../lib/node/classify/pool.ts";
import { loadIndex } from "../../../lib/node/files/index-folder.ts";
import { scratchFolder } from "../../support/building.ts";
import { BAKING } from "../../support/pages.ts";
import { smallIndex, smallIndexFiles } from "../../support/small-index.ts";

const SUBJECTS = [{ title: "Chess gambit" }, { html: BAKING }, undefined, { url: "saddles.example" }];

async function* items(count, onRead = () => {}) {
  for (let number = 0; number < count; number++) {
    onRead();
    yield { number, subject: SUBJECTS[number % SUBJECTS.length] };
  }
}

async function all(pool, count) {
  const results = [];
  for await (const result of pool.classify(items(count))) results.push(result);
  await pool.stop();
  return results;
}

test("threads give what one thread does, in the same order", async () => {
  const indexFolder = scratchFolder();
  await writeIndex(await smallIndexFiles(), indexFolder);
  const index = await loadIndex(indexFolder);
  const alone = await all(new ClassifierPool(index, { threads: 1, filing: "topic" }), 301);
  const pool = new ClassifierPool(index, { threads: 3, filing: "topic", indexFolder });
  await pool.startThreads();
  expect(await all(pool, 301)).toEqual(alone);
  expect(alone.map(([{ number }, finding]) => [number, finding !== undefined])).toEqual(
    Array.from({ length: 301 }, (_, number) => [number, number % 4 !== 2]),
  );
});

test("a thread that cannot start ends the run with the cause", async () => {
  const pool = new ClassifierPool(await smallIndex(), { threads: 2, indexFolder: scratchFolder() });
  await expect(all(pool, Infinity)).rejects.toThrow(/not a whole Clew index/);
  await pool.stop();
});

test("an endless input is read only a little ahead of a reader that stops", async () => {
  let read = 0;
  const pool = new ClassifierPool(await smallIndex(), { threads: 1 });
  const results = pool.classify(items(Infinity, () => read++))[Symbol.asyncIterator]();
  await results.next();
  for (let turn = 0; turn < 200; turn++) await new Promise(setImmediate);
  expect(read).toBeLessThan(200);
});
