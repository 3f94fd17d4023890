import { expect, test } from "vitest";
import { classify, loadIndex } from "../../../lib/api.ts";
import { indexOfRows } from "../../support/building.ts";

const index = await loadIndex();
const CHESS = "Games/Board_Games/Abstract/Battle_Games/Chess";
const SOURDOUGH = {
  title: "Sourdough starter",
  description:
    "Feed the starter with rye flour, knead the dough, proof the loaf and bake the bread in a hot oven.",
};
const firstOf = async (subject: object) => (await classify(index, subject)).suggestions[0];

test("an address alone goes where it is listed, with the listing as its reason", async () => {
  const { answer, listedIn, suggestions } = await classify(index, { url: "chessbase.com" });
  expect(listedIn).toContain(answer);
  expect(answer).toContain(CHESS);
  expect(suggestions[0].words).not.toEqual([]);
});

test.each([
  ["m.imdb.com", /^Arts\/Movies/],
  ["https://www.imdb.com/title/tt0133093/", /^Arts\/Movies/],
  ["en.wikipedia.org", /Encyclopedias/],
  ["nytimes.com", /^News/],
])("%s follows its site", async (url, branch) => {
  expect((await firstOf({ url })).path).toMatch(branch);
});

test("a listing counts for less on the site's other pages", async () => {
  const text = { title: "News", description: "The latest results." };
  const [home, inner] = await Promise.all(
    ["chessbase.com", "chessbase.com/a/7"].map((url) => firstOf({ url, ...text })),
  );
  expect(home.path).toContain(CHESS);
  expect(home.confidence).toBeGreaterThan(0.8);
  expect(inner.confidence).toBeLessThan(0.5);
});

test("content that plainly contradicts a listing wins, but a mere name does not", async () => {
  expect((await classify(index, { url: "chessbase.com", ...SOURDOUGH })).answer).toMatch(/Sourdough$/);
  expect((await firstOf({ url: "chessbase.com", title: "Sourdough" })).path).toContain(CHESS);
});

test.each(["facebook.com/qzx", "qzx.wordpress.com", "qzx.blogspot.com"])(
  "the platform's listing says nothing of %s",
  async (url) => {
    const { answer, suggestions } = await classify(index, { url });
    expect(answer).toBeNull();
    expect(suggestions[0]?.confidence ?? 0).toBeLessThan(0.5);
  },
);

test.each(["a1b2c3.safeframe.googlesyndication.com", "fonts.gstatic.com", "d111111abcdef8.cloudfront.net"])(
  "%s gets no answer",
  async (url) => {
    expect((await classify(index, { url })).answer).toBeNull();
    expect((await classify(index, { url, title: "Google fonts" })).answer).toBeNull();
  },
);

test("an entry's own listing vouches neither for its suggestions nor for its fit", async () => {
  const entry = { url: "chessbase.com", title: "Sourdough", description: "Bread recipes." };
  const { listedIn } = await classify(index, entry);
  const filed = await classify(index, { ...entry, category: listedIn[0] });
  expect(filed.fit).not.toBe("yes");
  expect(filed.suggestions[0].path).not.toBe(listedIn[0]);
});

test("a listed site that shows an error page has no answer", async () => {
  const report = await classify(index, {
    url: "chessbase.com",
    html: "<title>404 Not Found</title><h1>Not Found</h1>",
  });
  expect(report).toMatchObject({ answer: null, obstacle: "error" });
});

test("a popular site that the index lacks has its category, but is not called listed", async () => {
  expect(await classify(index, { url: "https://chatgpt.com/" })).toMatchObject({
    answer: "Computers/Artificial_Intelligence",
    listedIn: [],
  });
});

test("the table corrects an old index's listing, but gives way to a recent one's", async () => {
  const rows = [
    { category: "Computers/Artificial_Intelligence", url: "https://lab.example/" },
    { category: "Shopping/Antiques", url: "https://chatgpt.com/" },
  ];
  const recent = await indexOfRows(rows);
  const old = { ...recent, manifest: { ...recent.manifest, date: "2014" } };
  expect((await classify(recent, { url: "chatgpt.com" })).answer).toBe("Shopping/Antiques");
  expect(await classify(old, { url: "chatgpt.com" })).toMatchObject({
    answer: "Computers/Artificial_Intelligence",
    listedIn: ["Shopping/Antiques"],
  });
});

test("a listing in another language's branch places a bare name, but not an English text", async () => {
  const small = await indexOfRows([
    { category: "World/Deutsch/Wirtschaft", url: "https://pood.example/" },
    { category: "Recreation/Pets/Dogs", description: "Poodle breeders with puppies." },
  ]);
  const firstFor = async (title: string) =>
    (await classify(small, { url: "pood.example", title })).suggestions[0].path;
  expect(await firstFor("Pood")).toBe("World/Deutsch/Wirtschaft");
  expect(await firstFor("Silver poodle puppies")).toBe("Recreation/Pets/Dogs");
});

test.each(["https://bit.ly/3chess", "https://t.co/poodle7", "https://youtu.be/x_sourdough"])(
  "the code of the short link %s gives no answer, but its title does",
  async (url) => {
    expect((await classify(index, { url })).answer).toBeNull();
    expect((await classify(index, { url: url.replace(/\w+$/, "x1"), ...SOURDOUGH })).answer).toMatch(/^Home/);
  },
);

test("of several listings, an address alone takes its country's language, and the whole before a corner", async () => {
  const small = await indexOfRows([
    { category: "Computers/Internet", url: "https://qzx.de/" },
    { category: "World/Deutsch/Medien", url: "https://qzx.de/" },
    { category: "Science/Technology/Space", url: "https://space.example/" },
    { category: "Science/Technology/Space/For_Kids", url: "https://space.example/" },
  ]);
  const firstFor = async (subject: object) => (await classify(small, subject)).suggestions[0].path;
  expect(await firstFor({ url: "qzx.de" })).toBe("World/Deutsch/Medien");
  expect(await firstFor({ url: "qzx.de", title: "The news of the internet" })).toBe("Computers/Internet");
  expect(await firstFor({ url: "space.example" })).toBe("Science/Technology/Space");
});
