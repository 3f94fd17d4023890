import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { classify, classifyLinks, loadIndex } from "../../../lib/api.ts";
import { cutPath } from "../../../lib/core/tree/path.ts";

// The entries are model-written and model-labelled, and easier than real ones. They need no corpus, and guard
// against gross breakage of the index, the model or a way in. docs/accuracy.md has the real figures.
const ENTRIES = readFileSync("test/fixtures/accuracy/model-written.tsv", "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split("\t"));

const index = await loadIndex();

const WAYS_IN = {
  entries: (title, description) => classify(index, { title, description }),
  pages: (title, description) =>
    classify(index, {
      html: `<title>${title}</title><nav><a href="/">Home</a> <a href="/about">About us</a></nav><p>${description}`,
    }),
  links: async (title, description) => {
    const html = `<title>Links</title><ul><li><a href="https://site.example/">${title}</a> - ${description}</ul>`;
    return (await classifyLinks(index, { url: "https://list.example/", html })).links[0];
  },
};

test.each(Object.entries(WAYS_IN))("nearly all %s get their level-2 branch", async (_, classifyOne) => {
  const ranks = [];
  for (const [branch, title, description] of ENTRIES) {
    const { suggestions } = await classifyOne(title, description);
    ranks.push(suggestions.findIndex(({ path }) => cutPath(path, 2) === branch));
  }
  const shareOf = (isHit) => ranks.filter(isHit).length / ranks.length;
  expect(shareOf((rank) => rank === 0)).toBeGreaterThan(0.75);
  expect(shareOf((rank) => rank >= 0)).toBeGreaterThan(0.9);
});
