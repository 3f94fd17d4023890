import { expect, test } from "vitest";
import { chanceOf, classify, loadIndex } from "../../../lib/api.ts";
import { beliefOf } from "../../../lib/core/classify/belief.ts";
import { headlineOf } from "../../../lib/core/classify/headline.ts";
import { shownOf } from "../../../lib/core/classify/shown.ts";

const index = await loadIndex();
const BREAD =
  "Feed the sourdough starter with rye flour, knead the dough, proof the loaf and bake the bread.";
const SOURDOUGH = "Home/Cooking/Baking_and_Confections/Breads/Sourdough";

test("plain text is classified, and null counts as absent", async () => {
  const report = await classify(index, { text: BREAD, html: null, url: null, category: null });
  expect(report).toEqual(await classify(index, { text: BREAD }));
  expect(report).toMatchObject({ answer: SOURDOUGH, regional: [], isLocal: false, warnings: [] });
  expect(report.topics[0].path).toBe(SOURDOUGH);
  expect(report).not.toHaveProperty("fit");
});

test("a subject that is no object, or has a field that is no text, is refused by name", async () => {
  await expect(classify(index, "https://a.org/")).rejects.toThrow("must be an object, such as { url }");
  await expect(classify(index, { title: 7 })).rejects.toThrow('"title" must be a string');
  expect(() => chanceOf(index, BREAD, "Home")).toThrow(TypeError);
});

test("with a category, the report judges the fit and the style", async () => {
  const entry = { title: "Welcome to Crumb", description: BREAD };
  const fits = await classify(index, { ...entry, category: SOURDOUGH.toLowerCase().replaceAll("/", " › ") });
  expect(fits).toMatchObject({ fit: "yes", hints: ["Title: Give only the site's name: “Welcome to”."] });
  expect((await classify(index, { ...entry, category: "Sports/Motorsports" })).fit).toBe("no");
});

test("a category's bare name is asked about, and not judged", async () => {
  const { fit, fitReason } = await classify(index, { description: BREAD, category: "chess" });
  expect(fit).toBe("unsure");
  expect(fitReason).toMatch(/may mean .*Games\/Board_Games\/Abstract\/Battle_Games\/Chess/);
});

test.each([
  ["The Zephyr Studio", "Z"],
  ["Élan Studio", "E"],
])("%s goes under the letter %s", async (title, letter) => {
  const description = "Full service web design, development, hosting, logos and search engine promotion.";
  const { suggestions } = await classify(index, { title, description });
  const letters = suggestions.flatMap(({ path }) => /Designers\/\w+\/(\w)$/.exec(path)?.[1] ?? []);
  expect(new Set(letters)).toEqual(new Set([letter]));
});

test("a television station is told from a newspaper by its menus", async () => {
  const news =
    "<h1>Local news</h1><p>Breaking news, weather, sports, crime and politics from the county and the city.";
  const firstWith = async (menu: string) =>
    (await classify(index, { html: `<title>Valley News</title>${news}<footer>${menu}</footer>` }))
      .suggestions[0].path;
  expect(await firstWith("Newscasts, Radar, FCC public file, EEO report")).toMatch(
    /^Arts\/Television\/Stations/,
  );
  expect(await firstWith("Obituaries, Classifieds, Public notices, Columnists")).toMatch(/^News\/Newspapers/);
});

test("rows for people fall, and leave out ancestors, long shots and rows without a reason", () => {
  const row = (path: string, confidence: number, words = ["word"]) => ({ path, confidence, words });
  const suggestions = [
    row("A/B/C", 0.03),
    row("D", 0.09),
    row("D/E", 0.07),
    row("F", 0.009),
    row("G", 0.2, []),
    row("A/B", 0.6),
  ];
  expect(shownOf({ suggestions }).map(({ path }) => path)).toEqual(["D", "D/E", "A/B/C"]);
});

test("a bare top category gets its likeliest branch beside it, if one stands out", () => {
  const headline = (answer: string, chance: number) => {
    const belief = beliefOf([
      ["Computers/Programming/Tools", chance],
      ["Computers", 0.9 - chance],
    ]);
    return headlineOf(index, belief, { answer, suggestions: [{ path: "Computers/Programming/Tools" }] });
  };
  expect(headline("Computers", 0.5)).toEqual({ sure: "Computers", probably: "Computers/Programming" });
  expect(headline("Computers", 0.1)).toEqual({ sure: "Computers" });
  expect(headline("Computers/Programming", 0.7)).toEqual({ sure: "Computers/Programming" });
});
