import { expect, test } from "vitest";
import { placeLink } from "../../../lib/catalogue/links/placement.ts";
import { linkOfBookmark, sortBookmarks } from "../../../lib/catalogue/links/sort-bookmarks.ts";
import { loadIndex } from "../../../lib/node/files/index-folder.ts";

async function sorted(url, title) {
  const [bookmark] = await sortBookmarks(await loadIndex(), [{ url, title, folders: [], tags: [] }], {});
  return linkOfBookmark(bookmark);
}

test("a bookmark in another language is filed by its topic, or else in its language's branch", async () => {
  const link = await sorted("https://verein.example/", "Fußball: Ergebnisse und Tabelle der Bundesliga");
  expect(placeLink(link).category).toMatch(/^Sports/);
  expect(placeLink(link, true).category).toMatch(/^World\/Deutsch/);
});

test("a well-known site is filed by what is known of it, and a platform's user is not", async () => {
  expect(placeLink(await sorted("https://www.nytimes.com/", "")).category).toMatch(/^News/);
  const channel = await sorted("https://www.youtube.com/@rooks", "Chess openings and gambits");
  expect(placeLink(channel).category).toMatch(/^Games/);
});

test.each([
  ["https://shop.example/", "Coming soon"],
  ["https://fonts.gstatic.com/", ""],
  ["https://docs.example/1", "Sorry, that page could not be found"],
])("%s with the title %j says too little to be filed as sure", async (url, title) => {
  expect(placeLink(await sorted(url, title)).isDoubtful).toBe(true);
});

test("one telling word is enough", async () => {
  expect(placeLink(await sorted("https://a.example/", "Chess"))).toMatchObject({
    category: expect.stringMatching(/^Games\/Board_Games/),
    isDoubtful: false,
  });
});
