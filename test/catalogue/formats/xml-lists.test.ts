import { readFileSync } from "node:fs";
import { escapeUTF8 } from "entities";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bookmarksOf, readInput } from "../../../lib/catalogue/formats/read-input.ts";

const fixture = (name) => readFileSync(`test/fixtures/files/${name}`, "utf8");
const listIn = async (given, options?) => bookmarksOf(await readInput(given, options));
const opml = (outlines) => `<opml version="2.0"><head/><body>${outlines}</body></opml>`;

test.each([
  [
    "feeds.opml",
    [
      { url: "https://chess.example/", title: "Chess openings & endgames", folders: ["Games"] },
      { url: "https://bake.example/rss?a=1&b=2", title: "Crème brûlée recipes", folders: [] },
    ],
  ],
  ["floccus.xbel", [{ url: "https://chess.example/", title: "Chess openings", folders: ["Café"] }]],
  [
    "sitemap.xml",
    [{ url: "https://a.example/chess-openings" }, { url: "https://a.example/sourdough-bread?a=1&b=2" }],
  ],
])("%s gives its links, whatever it is called and after blank lines", async (name, bookmarks) => {
  for (const options of [{ name }, { name: "saved.html" }, {}]) {
    expect(await listIn(`\n\n${fixture(name)}`, options)).toMatchObject({ bookmarks, problems: [] });
  }
});

test.each([
  [
    '<outline htmlUrl="" xmlUrl="https://a.org/rss" title="Bees"/>',
    [{ url: "https://a.org/rss", title: "Bees" }],
  ],
  ['<outline htmlUrl="/" xmlurl="https://a.org/rss"/>', [{ url: "https://a.org/rss" }]],
  [
    '<outline url="https://a.org/?a=1&reg=2" text="Caf&eacute; & t&#233;\x0b"/>',
    [{ url: "https://a.org/?a=1&reg=2", title: "Café & té" }],
  ],
  [
    '<outline url="a.org" description="Hives" category="/bees,wood" created="Tue, 05 Mar 2024 00:00:00 GMT"/>',
    [{ description: "Hives", tags: ["bees", "wood"], addedAt: Date.UTC(2024, 2, 5) }],
  ],
  [
    '<outline text="Show" xmlUrl="https://a.org/rss"><outline url="https://a.org/1"/></outline>',
    [{ folders: [] }, { url: "https://a.org/1", folders: ["Show"] }],
  ],
])("the outline %s is read", async (outline, bookmarks) => {
  expect(await listIn(opml(outline))).toMatchObject({ bookmarks });
});

test("OPML is decoded as it declares", async () => {
  const xml = `<?xml version="1.0" encoding="ISO-8859-2"?>${opml('<outline text="\xa3\xf3d\xbc" url="a.org"/>')}`;
  expect((await listIn(Buffer.from(xml, "latin1"))).bookmarks[0].title).toBe("Łódź");
});

test("any titles and folders come back from OPML", async () => {
  const name = fc.array(fc.constantFrom("a", "将", "&", "&amp;", "<", '"', "/", "]]>", "🐝"), {
    minLength: 1,
  });
  const text = name.map((pieces) => pieces.join(""));
  const link = fc.record(
    { title: text, folders: fc.array(text, { maxLength: 3 }) },
    { noNullPrototype: true },
  );
  const outlineOf = ({ title, folders }) =>
    folders.reduceRight(
      (inner, folder) => `<outline text="${escapeUTF8(folder)}">${inner}</outline>`,
      `<outline text="${escapeUTF8(title)}" xmlUrl="https://a.org/"/>`,
    );
  const property = fc.asyncProperty(fc.array(link, { minLength: 1 }), async (bookmarks) => {
    expect(await listIn(opml(bookmarks.map(outlineOf).join("\n")))).toMatchObject({ bookmarks });
  });
  await fc.assert(property, { seed: 20, numRuns: 60 });
});

test("a sitemap's entry that is no address is named by its line", async () => {
  const { bookmarks, problems } = await listIn(
    fixture("sitemap.xml").replace("https://a.example/chess", "/chess"),
  );
  expect(bookmarks).toHaveLength(1);
  expect(problems).toEqual([{ line: 3, message: '"/chess-openings" is not a web address' }]);
});

test.each([
  [
    "an index of sitemaps",
    "<sitemapindex><sitemap><loc>https://a.org/posts.xml</loc></sitemap></sitemapindex>",
    /index of sitemaps.*a\.org\/posts\.xml/,
  ],
  ["half a file", fixture("feeds.opml").split("</outline>")[0], /Line 7: the XML is damaged or cut off/],
  ["an outline of notes", opml('<outline text="Buy milk"/>'), /no web address/],
  [
    "endless outlines",
    opml(`${"<outline>".repeat(9999)}${"</outline>".repeat(9999)}`),
    /nested more than 50/,
  ],
  ["a sitemap too large to hold", `<urlset>${"<url/>".repeat(2e6)}</urlset>`, /2 million XML elements/],
])("%s is refused with the cause", async (_, given, cause) => {
  await expect(listIn(given)).rejects.toThrow(cause);
});

test("a page that mentions a sitemap's root stays a page", async () => {
  expect((await readInput("<!doctype html><!-- <urlset> --><pre><urlset></pre>")).kind).toBe("page");
});
