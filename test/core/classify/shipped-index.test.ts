import { describe, expect, test } from "vitest";
import { chanceOf, classify, loadIndex } from "../../../lib/api.ts";
import { believe } from "../../../lib/core/classify/believe.ts";
import { profileTexts, urlWords } from "../../../lib/core/classify/profile.ts";
import { isWithin, parentOf } from "../../../lib/core/tree/path.ts";
import { BAKING, BEES, CHESS, GERMAN, html, JAPANESE } from "../../support/pages.ts";

const index = await loadIndex();

const firstFor = async (subject) => (await classify(index, subject)).suggestions[0].path;

describe("a page", () => {
  test.each([
    ["Games/Board_Games/Abstract", CHESS],
    ["Home/Cooking", BAKING],
  ])("is answered within %s, with five suggestions and its own whole words", async (branch, source) => {
    const { answer, language, suggestions } = await classify(index, { html: source });
    expect(answer).toSatisfy((path) => isWithin(path, branch));
    expect(language).toBe("en");
    expect(new Set(suggestions.map(({ path }) => path)).size).toBe(5);
    const ownWords = source.toLowerCase().match(/\p{L}+/gu);
    for (const { words } of suggestions) {
      expect(words).not.toEqual([]);
      expect(ownWords).toEqual(expect.arrayContaining(words));
    }
  });

  test("that is an obstacle has suggestions but no answer", async () => {
    const report = await classify(index, { html: html("Chess openings", "<p>This domain is for sale.") });
    expect(report).toMatchObject({ obstacle: "parked", answer: null });
    expect(report.suggestions).toHaveLength(5);
  });

  test("left empty beside a title is read as an entry", async () => {
    const title = "Chess openings";
    expect(await classify(index, { title, html: "" })).toEqual(await classify(index, { title }));
  });

  test("with no words gets no guess", async () => {
    expect(await classify(index, { html: "" })).toMatchObject({ answer: null, suggestions: [] });
  });

  test("may hold words that objects have as properties", async () => {
    const description = "The constructor, __proto__ and toString in JavaScript: a programming tutorial";
    expect(await firstFor({ description })).toMatch(/^Computers\/Programming/);
  });
});

test.each([
  ["Kubernetes and Terraform pipelines", /^Computers\//],
  ["Crispy air fryer tofu", /^Home\/Cooking/],
])("words newer than the directory find their topic: %s", async (title, branch) => {
  expect(await firstFor({ title })).toMatch(branch);
});

test("a place is suggested when the page names it, and not guessed when it does not", async () => {
  async function statesFor(description) {
    const { suggestions } = await classify(index, { title: "Labrador Retriever breeder", description });
    return suggestions.flatMap(({ path }) => /United_States\/(.+)/.exec(path)?.[1] ?? []);
  }
  expect((await statesFor("Puppies from a kennel in Oregon."))[0]).toBe("Oregon");
  expect(await statesFor("Puppies from a kennel.")).toEqual([]);
});

test("Shopping is likelier for a shop, and less likely for an article on the same topic", () => {
  const shopping = (head) =>
    chanceOf(index, { html: html("Green tea and oolong", `${head}<p>Loose leaf teas.`) }, "Shopping");
  expect(shopping('<meta property="og:type" content="product">')).toBeGreaterThan(shopping(""));
  expect(shopping('<script type="application/ld+json">{"@type": "BlogPosting"}</script>')).toBeLessThan(
    shopping(""),
  );
});

test("a URL alone is enough", async () => {
  expect(await firstFor({ url: "https://www.riversidechessclub.example/tournaments" })).toMatch(/\/Chess/);
});

describe("another language", () => {
  test("goes deep into its World branch", async () => {
    const { language, suggestions } = await classify(index, { html: GERMAN });
    expect(language).toBe("de");
    expect(suggestions[0].path).toMatch(/^World\/Deutsch\/.*Schach/);
  });

  test("gets its branch though the index has no site in it", async () => {
    expect(index.tree.sites[index.tree.find("World/Japanese")]).toBe(0);
    const { suggestions } = await classify(index, { html: JAPANESE });
    expect(suggestions[0]).toMatchObject({ path: "World/Japanese", words: expect.arrayContaining(["将棋"]) });
    expect(await classify(index, { html: JAPANESE })).toMatchObject({
      language: "ja",
      answer: "World/Japanese",
    });
  });
});

test("no branch is likelier than its parent, and `within` keeps to one", () => {
  const profile = profileTexts(
    index,
    [{ text: "Club for players of jazz, chess and golf", weight: 6 }],
    "en",
  );
  const belief = believe(index, profile);
  expect(belief.size).toBeGreaterThan(20);
  for (const [path, { within }] of belief) {
    expect(within, path).toBeLessThanOrEqual((belief.get(parentOf(path))?.within ?? 1) + 1e-9);
  }
  const paths = [...believe(index, profile, { within: "Sports" }).keys()];
  expect(paths).toContain("Sports/Golf");
  expect(paths.filter((path) => !isWithin(path, "Sports"))).toEqual([]);
});

test("any category has a chance, for steering a crawler", () => {
  expect(chanceOf(index, { html: CHESS }, "Top/Games/Board Games/")).toBeGreaterThan(0.6);
  expect(chanceOf(index, { html: BEES }, "Sports/Golf")).toSatisfy((chance) => chance > 0 && chance < 0.01);
  expect(() => chanceOf(index, { html: CHESS }, "Games/Bored")).toThrow('no category "Games/Bored"');
});

test("a long form of a word is cut whole out of a URL", () => {
  expect(urlWords(index, "https://chess.example/getstarted/mobility")).toEqual(
    expect.arrayContaining(["started", "mobility"]),
  );
});

test("a town in a country that has only paths is suggested", async () => {
  const description = "Hotel in Harrogate, North Yorkshire, England. Rooms and restaurant.";
  const { regional } = await classify(index, { description });
  expect(regional[0].path).toMatch(/^Regional\/Europe\/United_Kingdom\/.*\/Harrogate/);
});
