import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { MANIFEST, SPARE_CACHE } from "../../../../lib/browser/storage/spare/format.ts";
import { isEmptied, refill } from "../../../../lib/browser/storage/spare/loss.ts";
import { restoreAnyV1Spare } from "../../../../lib/browser/storage/spare/v1.ts";
import { updateSpare } from "../../../../lib/browser/storage/spare/write.ts";
import { userDatabase as db, UserDatabase } from "../../../../lib/browser/storage/user/database.ts";
import { editLinks, undoEdit } from "../../../../lib/browser/storage/user/edits.ts";
import { importPart, readCatalogue } from "../../../../lib/browser/storage/user/exchange.ts";
import { eraseAll, forgetSite } from "../../../../lib/browser/storage/user/forget.ts";
import { journaling } from "../../../../lib/browser/storage/user/journal.ts";
import { storePage } from "../../../../lib/browser/storage/user/pages.ts";
import { writeSetting } from "../../../../lib/browser/storage/user/settings.ts";
import {
  catalogueJson,
  catalogueOfLinks,
  catalogueOfPages,
  readCatalogueJson,
} from "../../../../lib/catalogue/formats/catalogue-json.ts";
import { fakeCaches } from "../../../support/fake-caches.ts";
import { BREAD, bookmarked, pageOf } from "../../../support/links.ts";

/** The connection that copies and restores, which keeps no journal. */
const keeper = new UserDatabase();
db.use(journaling(() => {}));

const empty = () => Promise.all(keeper.tables.map((table) => table.clear()));
const parts = () => caches.stored.get(SPARE_CACHE);
const partWith = (text) =>
  [...parts()].find(([address, part]) => address !== MANIFEST && part.includes(text))[0];
const fixture = (name) => readFileSync(`test/fixtures/catalogue/${name}`, "utf8");

async function begin() {
  vi.stubGlobal("caches", fakeCaches());
  await empty();
  await isEmptied(keeper);
}
beforeEach(begin);

async function everything() {
  const all = Object.fromEntries(
    await Promise.all(db.tables.map(async (each) => [each.name, await each.toArray()])),
  );
  return {
    ...all,
    journal: [],
    notices: all.notices.filter(({ name }) => name !== "loss"),
    tallies: all.tallies.flatMap(({ counts }) => counts).sort(),
    totals: all.totals[0]?.count ?? 0,
  };
}

async function loseAndRestore() {
  await empty();
  expect(await isEmptied(keeper)).toBe(true);
  await refill(keeper);
  await restoreAnyV1Spare();
  return db.notices.get("loss");
}

async function importAndCopy(length) {
  await importPart(catalogueOfLinks(Array.from({ length }, (_, n) => bookmarked(`https://many.org/${n}`))));
  await updateSpare(keeper);
}

const host = fc.constantFrom("a.org", "b.org", "b.org/page", "c.org", "ü.org/😀");
const id = fc.nat(12);
/** Long enough that a few rows fill a part. */
const long = fc.constantFrom(1, 50_000, 140_000).map((length) => "x".repeat(length));
const action = fc.oneof(
  fc.tuple(host, fc.array(host)).map(
    ([url, links]) =>
      () =>
        storePage(pageOf(url, ...links.map((link) => [link]))),
  ),
  fc.tuple(host, fc.constantFrom({ kind: "delete" }, { kind: "move", category: BREAD })).map(
    ([key, edit]) =>
      () =>
        editLinks([key], edit),
  ),
  fc.tuple(fc.array(id), long).map(
    ([ids, text]) =>
      () =>
        db.queue.bulkPut(ids.map((id) => ({ id, url: "https://b.org/", text }))),
  ),
  fc.array(id).map((ids) => () => db.queue.bulkDelete(ids)),
  fc.tuple(host, long).map(
    ([name, value]) =>
      () =>
        writeSetting(name, value),
  ),
  host.map((id) => () => db.extras.put({ id, copies: [] })),
  fc.constantFrom(
    undoEdit,
    () => forgetSite("b.org"),
    () => db.queue.clear(),
  ),
  { weight: 3, arbitrary: fc.constant(() => updateSpare(keeper)) },
);

test("after any changes the copy restores every table as it was", async () => {
  const property = fc.asyncProperty(fc.array(action, { maxLength: 25, size: "max" }), async (actions) => {
    await begin();
    await updateSpare(keeper);
    for (const act of actions) await act();
    await updateSpare(keeper);
    const before = await everything();
    expect(await loseAndRestore()).toMatchObject({ isPartial: false, hasSettings: true });
    expect(await everything()).toEqual(before);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("a change to one of 2,500 links is copied, and only its part is read and written", async () => {
  await importAndCopy(2500);
  const before = new Set(parts().keys());
  await editLinks(["many.org/1234"], { kind: "move", category: BREAD });
  let read = 0;
  const count = (row) => {
    read++;
    return row;
  };
  keeper.links.hook("reading", count);
  await updateSpare(keeper);
  keeper.links.hook("reading").unsubscribe(count);
  const written = [...parts()].filter(([address]) => !before.has(address));
  expect(written.map(([, text]) => JSON.parse(text).table).sort()).toEqual(["links", "notices", "undo"]);
  expect(read).toBeGreaterThan(0);
  expect(read).toBeLessThan(400);
  await loseAndRestore();
  expect(await db.links.count()).toBe(2500);
  expect(await db.links.get("many.org/1234")).toMatchObject({ category: BREAD });
});

test("a copy that fills the disk leaves the earlier one as it was, and the next catches up", async () => {
  await importAndCopy(500);
  const before = new Map(parts());
  await editLinks(["many.org/1"], { kind: "delete" });
  const set = vi.spyOn(parts(), "set").mockImplementation(function (address, text) {
    if (address === MANIFEST) throw new DOMException("", "QuotaExceededError");
    return Map.prototype.set.call(this, address, text);
  });
  await expect(updateSpare(keeper)).rejects.toThrow();
  expect([...parts()]).toEqual([...before]);
  set.mockRestore();
  await updateSpare(keeper);
  await loseAndRestore();
  expect(await db.links.count()).toBe(499);
});

test("an emptied database never replaces the copy", async () => {
  await importAndCopy(5);
  const before = [...parts()];
  await empty();
  await expect(updateSpare(keeper, "rows")).rejects.toThrow(/emptied/);
  expect([...parts()]).toEqual(before);
});

test("a damaged part costs only its own links, and the notice says so", async () => {
  await importAndCopy(800);
  const address = partWith('"many.org/1"');
  const { rows } = JSON.parse(parts().get(address));
  parts().set(address, "rubbish");
  expect(await loseAndRestore()).toMatchObject({ isPartial: true, hasSettings: true });
  expect(rows.length).toBeLessThan(400);
  expect(await db.links.count()).toBe(800 - rows.length);
  expect((await everything()).tallies).toEqual([[rows[0].category, 800 - rows.length, 0]]);
});

test("without its manifest the copy still gives back all that its parts hold", async () => {
  await importAndCopy(500);
  const before = await everything();
  parts().delete(MANIFEST);
  expect(await loseAndRestore()).toMatchObject({ isPartial: true });
  expect(await everything()).toEqual(before);
});

test.each([
  ["parts", (address) => parts().delete(address)],
  ["rows", (address) => parts().set(address, "rubbish")],
])("a check of its %s mends the copy, and removes what is stray", async (check, damage) => {
  await importAndCopy(500);
  const before = await everything();
  damage(partWith('"many.org/1"'));
  parts().set("https://clew.invalid/parts/stray", "stray");
  await updateSpare(keeper, check);
  expect([...parts().values()]).not.toContain("stray");
  await loseAndRestore();
  expect(await everything()).toEqual(before);
});

test("Forget takes the site's rows out of the queue, and Erase all the rest", async () => {
  const urls = ["https://www.b.org/page", "b.org", "https://b.org.uk/", ""];
  await db.queue.bulkPut(urls.map((url, id) => ({ id, url })));
  await forgetSite("b.org");
  expect((await db.queue.toArray()).map(({ url }) => url)).toEqual(urls.slice(2));
  await eraseAll();
  expect(await db.queue.count()).toBe(0);
});

test("a spare copy of version 1 restores whole", async () => {
  await importPart(readCatalogueJson(fixture("export-v1.json")));
  const expected = await readCatalogue();
  const stored = Object.entries(JSON.parse(fixture("spare-v1.json")));
  vi.stubGlobal(
    "caches",
    fakeCaches(new Map(stored.map(([name, texts]) => [name, new Map(Object.entries(texts))]))),
  );
  const copiedAt = Number(stored[1][0].replace("spare-", ""));
  expect(await loseAndRestore()).toEqual({ name: "loss", copiedAt, isPartial: false });
  expect(expected.links.length).toBeGreaterThan(0);
  expect(await readCatalogue()).toEqual(expected);
});

test("a spare copy of version 1 does not bring back the secret links that it gathered", async () => {
  const found = pageOf("list.org", ["https://shop.org/reset?token=hunter2hunter2"], ["https://a.org/"]);
  const copy = { ...catalogueOfPages([found]), deleted: ["b.org/login?token=hunter2hunter2"] };
  const parts = new Map([["https://clew.invalid/decisions", [...catalogueJson(copy)].join("")]]);
  vi.stubGlobal(
    "caches",
    fakeCaches(
      new Map([
        ["has-database", new Map()],
        ["spare-1", parts],
      ]),
    ),
  );
  await loseAndRestore();
  expect(await db.links.toCollection().primaryKeys()).toEqual(["a.org"]);
  expect(JSON.stringify(await everything())).not.toContain("hunter2");
});
