import "fake-indexeddb/auto";
import { existsSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { newCorrection, parseCorrection } from "../../../lib/browser/features/corrections/correction.ts";
import corrections from "../../../lib/browser/features/corrections/evidence.ts";
import { correctionsCsv, correctionsJson } from "../../../lib/browser/features/corrections/export.ts";
import { userDatabase } from "../../../lib/browser/storage/user/database.ts";
import { readCatalogueJson } from "../../../lib/catalogue/formats/catalogue-json.ts";
import { beliefOf, chanceWithin } from "../../../lib/core/classify/belief.ts";
import { believe } from "../../../lib/core/classify/believe.ts";
import { profilePage } from "../../../lib/core/classify/profile.ts";
import { learn } from "../../../lib/core/corrections/learned-keywords.ts";
import { mixEvidence } from "../../../lib/core/evidence/mix.ts";
import { pageOfEntry } from "../../../lib/core/pageparse/entry.ts";
import { evaluateCorrections } from "../../../lib/node/eval/corrections.ts";
import { DEFAULT_CORPUS } from "../../../lib/node/eval/dev-sets.ts";
import { loadIndex } from "../../../lib/node/files/index-folder.ts";
import { smallIndex } from "../../support/small-index.ts";

const index = await loadIndex();
const CHOSEN = "Society/Mind_Sports/Coaching";
const CORRECTED = "Chess coaching with gambit lessons, endgame puzzles and tournament preparation.";
const SIMILAR = "A chess coach teaches gambits and endgames before tournaments.";
const UNRELATED = "Sourdough bread recipes with rye flour.";

const profileOf = (description, on = index) => profilePage(on, pageOfEntry({ description }));
const correctionOf = (text, url, path = CHOSEN) => newCorrection(path, profileOf(text), "=Coach", url);
const correct = (...args) => userDatabase.corrections.put(correctionOf(...args));

async function ask(description, url, on = index) {
  const profile = profileOf(description, on);
  const content = believe(on, profile);
  const evidence = await corrections.evidenceOn({ index: on, url, profile, content });
  const { belief, suggestions } = mixEvidence({ index: on, profile, content }, evidence ? [evidence] : []);
  return { first: suggestions[0].path, belief, note: evidence?.note };
}

beforeEach(() => userDatabase.corrections.clear());

test("a correction holds for its URL, however that is written and whatever the page says now", async () => {
  await correct(CORRECTED, "http://coach.example/?sessionid=one");
  expect(await ask(UNRELATED, "https://www.coach.example/index.html?sessionid=two")).toMatchObject({
    first: CHOSEN,
    note: "You corrected this to Society › Mind Sports › Coaching.",
  });
  expect(JSON.stringify(await userDatabase.corrections.toArray())).not.toContain("sessionid");
});

test("a similar page follows, even to a category that the index lacks, and an unrelated one does not", async () => {
  const before = await ask(UNRELATED);
  await correct(CORRECTED, "coach.example");
  expect(await ask(SIMILAR, "other.example")).toMatchObject({
    first: CHOSEN,
    note: expect.stringMatching(/like/),
  });
  expect(await ask(UNRELATED, "coach.example/bread")).toEqual(before);
});

test("a similar page follows a correction of a near miss, too", async () => {
  const neighbour = `${(await ask(SIMILAR)).first}/Coaches`;
  await correct(CORRECTED, "coach.example", neighbour);
  expect((await ask(SIMILAR)).first).toBe(neighbour);
});

test("a hint can change the first suggestion, but only a firm evidence can deepen the answer", () => {
  const content = beliefOf([
    ["Games/Dice", 0.55],
    ["Games/Puzzles", 0.45],
  ]);
  const weigh = (isHint) =>
    mixEvidence({ index, profile: profileOf(SIMILAR), content }, [
      { belief: beliefOf([["Games/Puzzles", 1]]), weight: 3, isHint },
    ]);
  expect(weigh(true).suggestions[0].path).toBe("Games/Puzzles");
  expect(weigh(true).answer).toBe("Games");
  expect(weigh(false).answer).toBe("Games/Puzzles");
});

test("undoing a correction leaves no trace", async () => {
  const before = await ask(SIMILAR);
  const key = await correct(CORRECTED, "coach.example");
  expect((await ask(SIMILAR)).first).toBe(CHOSEN);
  await userDatabase.corrections.delete(key);
  expect(await ask(SIMILAR)).toEqual(before);
});

test("a correction means the same in another index", async () => {
  await correct(CORRECTED, "coach.example");
  expect((await ask(SIMILAR, undefined, await smallIndex())).first).toBe(CHOSEN);
});

test("the ancestors learn the keywords too, which lifts other categories in their branch", async () => {
  const likeness = learn([correctionOf(CORRECTED)]).branches.likenessTo(profileOf(SIMILAR));
  expect([...likeness.keys()]).toEqual(["Society", "Society/Mind_Sports", CHOSEN]);

  const shopsToOthers = ({ belief }) =>
    (chanceWithin(belief, "Shopping") - chanceWithin(belief, "Shopping/Own")) / chanceWithin(belief, "Games");
  const before = shopsToOthers(await ask("Wooden chess sets and boards."));
  await correct("Wooden toys and puzzle boards.", "toys.example", "Shopping/Own");
  expect(shopsToOthers(await ask("Wooden chess sets and boards."))).toBeGreaterThan(1.2 * before);
});

test("correcting an entry without a URL again replaces the first correction", async () => {
  await correct(CORRECTED, undefined, "Arts");
  await correct(CORRECTED, undefined);
  expect(await userDatabase.corrections.toArray()).toMatchObject([{ path: CHOSEN }]);
});

test("an imported row with damaged fields still holds for its URL", () => {
  const row = { key: "a.example", path: "Arts", madeAt: 1 };
  expect(parseCorrection({ ...row, url: "javascript:alert(1)", keywords: [["chess", -1]] })).toEqual({
    ...row,
    title: "",
    keywords: [],
  });
});

test("constructor and __proto__ are only words", () => {
  const { own } = learn([{ path: "__proto__", keywords: [["constructor", 1]] }]);
  expect(own.likenessTo(profileOf("constructor")).get("__proto__")).toBeCloseTo(1);
});

test("the JSON export is a catalogue that reads back whole, and the CSV holds no formula", () => {
  const correction = correctionOf(CORRECTED, "http://coach.example/");
  expect(readCatalogueJson(correctionsJson([correction])).corrections).toEqual([correction]);
  expect(correctionsCsv([correction])).toContain(`http://coach.example/,"'=Coach",${CHOSEN},`);
});

test.skipIf(!existsSync(DEFAULT_CORPUS))(
  "correcting half of homepages helps the other half",
  { timeout: 600_000 },
  async () => {
    const [{ rows }] = await evaluateCorrections(index, DEFAULT_CORPUS);
    const gains = ["L1", "L2", "L2@5", "L3", "X@5"].map(
      (measure) => rows["other half, after"][measure] - rows["other half, before"][measure],
    );
    // Together the measures must rise. One of them alone may lose a page, which is 0.6 points, by chance.
    expect(gains.reduce((sum, gain) => sum + gain)).toBeGreaterThan(0);
    expect(Math.min(...gains)).toBeGreaterThan(-1);
    // One answer more or less moves the precision by about a point.
    expect(rows["other half, after"].precision).toBeGreaterThan(rows["other half, before"].precision - 1.5);
    expect(rows["corrected half, after"]["X@5"]).toBeGreaterThan(90);
  },
);
