import "fake-indexeddb/auto";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import {
  addEvidenceSource,
  classifyWithEvidence,
  whereListed,
} from "../../../../lib/browser/classify/classify.ts";
import catalogue from "../../../../lib/browser/features/catalogue/evidence.ts";
import { correct, removeCorrection, revert } from "../../../../lib/browser/features/corrections/change.ts";
import { correctionKey, parseCorrection } from "../../../../lib/browser/features/corrections/correction.ts";
import corrections from "../../../../lib/browser/features/corrections/evidence.ts";
import { readCorrection } from "../../../../lib/browser/features/corrections/store.ts";
import gather from "../../../../lib/browser/features/gather/evidence.ts";
import { userDatabase } from "../../../../lib/browser/storage/user/database.ts";
import { editLinks, keepLink, undoEdit } from "../../../../lib/browser/storage/user/edits.ts";
import { eraseAll } from "../../../../lib/browser/storage/user/forget.ts";
import { findLink } from "../../../../lib/browser/storage/user/links.ts";
import { storePage } from "../../../../lib/browser/storage/user/pages.ts";
import { pageOfEntry } from "../../../../lib/core/pageparse/entry.ts";
import { BREAD, bookmarked, CHESS, pageOf } from "../../../support/links.ts";

vi.mock("../../../../lib/browser/storage/index/current-index.ts", async () => {
  const index = await (await import("../../../support/small-index.ts")).smallIndex();
  return { currentIndex: async () => index, indexInUse: async () => ({ index }) };
});

[catalogue, corrections, gather].forEach(addEvidenceSource);

const [KEY, ADDRESS, PONIES] = ["a.org", "https://a.org/", "Recreation/Pets/Ponies"];
const page = pageOfEntry({ description: "Gambit and endgame lessons, with a checkmate puzzle." });
const correctTo = (path, madeAt) => correct(parseCorrection({ key: KEY, url: ADDRESS, path, madeAt }));
const moveTo = (category, madeAt) => editLinks([KEY], { kind: "move", category }, madeAt);
const resultOn = async (options?) => (await classifyWithEvidence({ url: ADDRESS, page, ...options })).result;
/** In the popup, and in the catalogue. */
const places = async () => [
  (await resultOn({ isPatient: true })).suggestions[0].path,
  (await findLink(ADDRESS)).category,
];

beforeEach(async () => {
  await eraseAll();
  await keepLink(bookmarked(ADDRESS), 1);
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test("a correction refiles a kept page until it is forgotten", async () => {
  await correctTo(BREAD, 2);
  await correctTo(PONIES, 3);
  expect(await places()).toEqual([PONIES, PONIES]);
  await removeCorrection(KEY);
  expect(await places()).toEqual([CHESS, CHESS]);
});

test("of a move and a correction the later wins, until it is undone", async () => {
  await correctTo(BREAD, 2);
  await moveTo(PONIES, 3);
  expect(await places()).toEqual([PONIES, PONIES]);
  await undoEdit();
  expect(await places()).toEqual([BREAD, BREAD]);

  await moveTo(PONIES, 4);
  const receipt = await correctTo("Arts/Theatre", 5);
  expect(await places()).toEqual(["Arts/Theatre", "Arts/Theatre"]);
  await revert(receipt);
  expect(await places()).toEqual([PONIES, PONIES]);
});

test("undoing a move leaves a later correction's filing", async () => {
  await moveTo(PONIES, 2);
  await correctTo(BREAD, 3);
  await undoEdit();
  expect(await places()).toEqual([BREAD, BREAD]);
});

test("a correction refiles a link that was only gathered, until it is forgotten", async () => {
  await eraseAll();
  await storePage(pageOf("list.org", [KEY]));
  await correctTo(BREAD, 2);
  expect(await places()).toEqual([BREAD, BREAD]);
  await removeCorrection(KEY);
  expect(await findLink(ADDRESS)).toEqual(expect.not.objectContaining({ choice: expect.anything() }));
  expect(await places()).toEqual([CHESS, CHESS]);
});

test.each(["?token=f00d", "?page=2&sid=0123abcd99", ";jsessionid=A1"])(
  "a correction refiles a bookmark whose address ends in %s, and no other page",
  async (tail) => {
    const [url, other] = [`https://b.org/club${tail}`, "https://b.org/club?page=3"];
    for (const each of [url, other]) await keepLink(bookmarked(each), 1);
    const filed = async () => [(await findLink(url)).category, (await findLink(other)).category];
    const key = correctionKey(url);
    await correct(parseCorrection({ key, path: BREAD, madeAt: 2 }));
    expect(await filed()).toEqual([BREAD, CHESS]);
    await removeCorrection(key);
    expect(await filed()).toEqual([CHESS, CHESS]);
  },
);

test("each page of a single-page app is kept, and an anchor is no other page", async () => {
  for (const url of [`${ADDRESS}#/cats`, `${ADDRESS}#top`]) await keepLink(bookmarked(url), 2);
  expect(await userDatabase.links.count()).toBe(2);
  expect((await findLink(`${ADDRESS}#/cats`)).bookmarks).toMatchObject([{ url: `${ADDRESS}#/cats` }]);
  expect((await findLink(`${ADDRESS}#top`)).key).toBe(KEY);
});

test.each([
  ["Regional/Europe/Malta", ["Regional/Europe/Malta", CHESS]],
  [BREAD, [BREAD]],
])("a listing seen in %s replaces only the index's of that kind", async (listedIn, paths) => {
  const url = "https://knights.example/";
  await storePage({
    url: "https://curlie.org/en/Any",
    links: [{ url, contextPath: [], belief: new Map(), listedIn }],
  });
  expect((await whereListed(url)).paths).toEqual(paths);
});

test("taking back a correction restores the one before, and an old receipt does nothing", async () => {
  const [first, second] = [await correctTo(BREAD, 2), await correctTo(PONIES, 3)];
  await revert(first);
  expect(await places()).toEqual([PONIES, PONIES]);
  await revert(second);
  expect(await places()).toEqual([BREAD, BREAD]);
  await revert(first);
  expect(await readCorrection(ADDRESS)).toBeUndefined();
});

test("taking back several corrections at once restores what held before the first", async () => {
  await correctTo("Arts/Theatre", 2);
  await revert(await correctTo(BREAD, 3), await correctTo(PONIES, 4));
  expect(await places()).toEqual(["Arts/Theatre", "Arts/Theatre"]);
  await removeCorrection(KEY);
  expect(await places()).toEqual([CHESS, CHESS]);
});

test("while the user's data does not answer, the content does, and a note says so", async () => {
  await correctTo(BREAD, 2);
  vi.spyOn(userDatabase.links, "get").mockReturnValue(new Promise(() => {}));
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const asking = resultOn({
    page: pageOfEntry({ title: "Chess", description: "A board game: gambit lessons." }),
  });
  await vi.advanceTimersByTimeAsync(60_000);
  const { suggestions, notes } = await asking;
  expect([suggestions[0].path, notes]).toEqual([CHESS, [expect.stringContaining("catalogue is busy")]]);
});
