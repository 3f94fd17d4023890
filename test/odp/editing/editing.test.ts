import { describe, expect, test } from "vitest";
import { beliefOf, mixBeliefs } from "../../../lib/core/classify/belief.ts";
import { believe } from "../../../lib/core/classify/believe.ts";
import { profilePage } from "../../../lib/core/classify/profile.ts";
import { pageOfEntry } from "../../../lib/core/pageparse/entry.ts";
import { treeOfPaths } from "../../../lib/core/tree/tree.ts";
import { moved } from "../../../lib/node/eval/editing.ts";
import { loadIndex } from "../../../lib/node/files/index-folder.ts";
import { entryWithSite } from "../../../lib/odp/editing/entry-with-site.ts";
import { judgeFit } from "../../../lib/odp/editing/fit.ts";
import { keyedNeighbours, rankNeighbours } from "../../../lib/odp/editing/neighbours.ts";
import { pickApart } from "../../../lib/odp/tree/branches.ts";
import { CHESS_ENTRY } from "../../support/forms.ts";
import { CHESS_PATH } from "../../support/pages.ts";

const index = await loadIndex();
const GERMAN = "Der Schachverein stellt seine Mannschaften vor und berichtet über die Turniere.";

const fitOf = (entry, path) => judgeFit(index, pageOfEntry(entry), path);

describe("fit", () => {
  test.each([
    [CHESS_ENTRY.description, CHESS_PATH, "yes"],
    [CHESS_ENTRY.description, `${CHESS_PATH}/Newer_Than_The_Index`, "unsure"],
    [CHESS_ENTRY.description, "Health/Dentistry", "no"],
    [CHESS_ENTRY.description, "Games/Board_Games/War_and_Politics", "unsure"],
    [CHESS_ENTRY.description, "Kids_and_Teens/Games", "unsure"],
    ["Chess", "Health/Dentistry", "unsure"],
    ["", CHESS_PATH, "unsure"],
    [GERMAN, CHESS_PATH, "no"],
    [GERMAN, "World/Français/Jeux", "no"],
  ])("of '%s' in %s is %s", async (description, path, verdict) => {
    expect((await fitOf({ description }, path)).verdict).toBe(verdict);
  });

  test("a path that the index lacks is not judged as its parent", async () => {
    const { reason } = await fitOf(CHESS_ENTRY, `${CHESS_PATH}/Clubz`);
    expect(reason).toMatch(/^The index has no category .*Clubz/);
  });

  test.each([
    [CHESS_PATH, "The text speaks for Games › Board Games › Abstract › Battle Games › Chess."],
    ["Health/Dentistry", "The text points away from Health › Dentistry."],
    ["Games/Dice_Towers", "The index has no category Games › Dice Towers."],
  ])("the reason for %s writes the path as the screens do", async (path, reason) => {
    expect((await fitOf({ description: CHESS_ENTRY.description }, path)).reason).toBe(reason);
  });

  test("a poodle breeder fits under Poodle, and under Labrador Retriever is better there", async () => {
    const entry = {
      description: "Breeder of standard and miniature poodles, with puppies, pedigrees and show results.",
    };
    const fit = await fitOf(entry, "Recreation/Pets/Dogs/Breeds/Sporting-Gundog_Group/Labrador_Retriever");
    expect(fit).toMatchObject({ verdict: "unsure", betterIn: expect.stringContaining("/Poodle") });
    expect(fit.reason).toMatch(/^Right branch, but better in /);
    expect((await fitOf(entry, fit.betterIn)).verdict).toBe("yes");
    expect((await fitOf(entry, "Recreation/Pets/Dogs")).betterIn).toContain("/Poodle");
  });

  test("an alphabet level fits only a title with its letter", async () => {
    const description = "Official site of the band, with biography, discography, lyrics and tour dates.";
    const verdictIn = async (letter) =>
      (await fitOf({ title: "The Bellows", description }, `Arts/Music/Bands_and_Artists/${letter}`)).verdict;
    expect([await verdictIn("B"), await verdictIn("T")]).toEqual(["yes", "unsure"]);
  });

  test("neither one ambiguous word nor an entry with a warning fits", async () => {
    expect((await fitOf({ title: "Java" }, "Computers/Programming/Languages/Java")).verdict).toBe("unsure");
    const description = `${CHESS_ENTRY.description} Download the keygen.`;
    expect(await fitOf({ description }, CHESS_PATH)).toMatchObject({
      verdict: "unsure",
      reason: expect.stringContaining("spam"),
    });
  });

  test("a listed URL does not vouch for its own listing", async () => {
    const page = pageOfEntry({ description: "Dental implants, orthodontics and teeth whitening." });
    expect(await judgeFit(index, page, CHESS_PATH, "http://chess.about.com/")).toEqual(
      await judgeFit(index, page, CHESS_PATH),
    );
  });

  test("it is measured on entries moved out of all their own branches", () => {
    const truths = [["A/x/1", "B/y"], ["A/x/2"], ["B/y/1"], ["C/z"]];
    const filed = moved(truths.map((truth) => ({ page: pageOfEntry({}), truth })));
    expect(filed.map(({ truth }) => truth[0])).toEqual(["C/z", "C/z", "A/x/1", "A/x/2"]);
  });
});

describe("branches", () => {
  const apart = (description) => pickApart(believe(index, profilePage(index, pageOfEntry({ description }))));

  test.each([
    [GERMAN, "Deutsch"],
    ["Le club présente ses équipes, le calendrier des tournois et les résultats de la saison.", "Français"],
    ["La escuela ofrece cursos de cocina para niños y adultos, con recetas de la región.", "Español"],
    ["Il ristorante presenta il menu, la carta dei vini e le foto delle sale.", "Italiano"],
    ["De vereniging geeft informatie over het bestuur, de wedstrijden en het lidmaatschap.", "Nederlands"],
    ["Новости шахматного клуба, расписание турниров и фотографии участников.", "Russian"],
    ["初心者のために将棋の駒の動かし方や定跡を説明しています。", "Japanese"],
  ])("'%s' goes to World/%s", (description, language) => {
    expect(apart(description).world[0].split("/")[1]).toBe(language);
  });

  test("English text with foreign names gets no World category, and words alone no Regional one", () => {
    expect(apart("Los Angeles pizza and pasta.")).toMatchObject({ world: [], regional: [] });
    expect(apart("Hotels and guest houses in Cork, Ireland.").regional).toEqual([]);
  });

  test("a correction to a Regional category is shown there, and leaves the topical ones", () => {
    const content = beliefOf([
      ["Games/Chess", 0.4],
      ["Regional/Europe/Malta", 0.6],
    ]);
    const belief = mixBeliefs([
      [content, 1],
      [beliefOf([["Regional/Asia/Japan", 1]]), 100],
    ]);
    expect(pickApart(belief, content)).toEqual({
      topical: ["Games/Chess"],
      regional: ["Regional/Asia/Japan"],
      world: [],
    });
  });
});

describe("neighbours", () => {
  const paths = [
    "Music/Bands/A/Abba",
    "Music/Bands/B/Blur",
    "Music/Bands/C/Cure",
    "Music/Jazz",
    "Music/Folk",
    "Film",
  ];
  const { tree } = treeOfPaths(new Map(paths.map((path) => [path, 1])));
  const belief = beliefOf([
    ["Music/Jazz", 0.5],
    ["Music/Bands/C/Cure", 0.3],
    ["Music/Bands/A/Abba", 0.1],
  ]);

  test("are ranked for the entry, with only its own letter and the likely categories behind the others", () => {
    expect(rankNeighbours(tree, belief, "Music/Bands", "The Beatles")).toEqual({
      parent: "Music",
      siblings: ["Music/Jazz", "Music/Folk"],
      children: ["Music/Bands/C/Cure", "Music/Bands/A/Abba", "Music/Bands/B"],
    });
  });

  test("neither a letter nor the root is a parent", () => {
    expect(rankNeighbours(tree, belief, "Music/Bands/A/Abba").parent).toBe("Music/Bands");
    expect(rankNeighbours(tree, belief, "Music")).toMatchObject({ parent: undefined, siblings: ["Film"] });
  });

  test.each([
    [20, 20, 5, 4],
    [2, 20, 2, 7],
    [20, 1, 8, 1],
  ])("of %i siblings and %i children, %i and %i get a digit", (siblings, children, ...counts) => {
    const keyed = keyedNeighbours({ siblings: Array(siblings).fill(""), children: Array(children).fill("") });
    expect([keyed.siblings.length, keyed.children.length]).toEqual(counts);
  });
});

test("an entry's words add to its site's", () => {
  const { words } = entryWithSite(
    { title: "Chess club" },
    pageOfEntry({ title: "Chess", description: "chess" }),
  );
  expect(Object.fromEntries(words)).toEqual({ chess: [2, 1, 0, 0, 0, 0, 0], club: [1, 0, 0, 0, 0, 0, 0] });
});
