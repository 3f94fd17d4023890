import { beforeAll, expect, test } from "vitest";
import { directoryPage, linksPage } from "../core/theseus/pages.ts";
import { jsonLinesOf, pipeToClew } from "../support/command.ts";

const PAGES = [
  { id: "list", url: "https://ann.org/links", html: linksPage("chess") },
  {
    id: 2,
    url: "https://curlie.org/en/Games/Unheard_Of",
    html: directoryPage("Games/Unheard_Of", [["https://aces.org/", "Aces", "A poker club."]]),
  },
  { id: "no address", url: "not a site", html: "" },
  { id: "no page", url: "https://ann.org/" },
  { id: "bare host", url: "ann.org/links/", html: '<a href="rules.pdf">Chess rules</a>' },
];
let status: number;
let lines: Record<string, unknown>[];

beforeAll(() => {
  // As Windows saves it: a byte-order mark, CRLF and a blank last line.
  const input = `\uFEFF${PAGES.map((page) => `${JSON.stringify(page)}\r\n`).join("")}\r\n`;
  const result = pipeToClew(["contexts", "--jsonl", "-"], input);
  status = result.status;
  lines = jsonLinesOf(result);
});

test("clew contexts gives each link its context path and five suggestions", () => {
  const { category, links } = lines[0];
  expect([category, links.length]).toEqual([null, 6]);
  expect(Object.keys(links[5])).toEqual(["url", "contextPath", "suggestions"]);
  expect(links[5].contextPath).toEqual(["PDF", "Chess openings and endgames", "Ann's links"]);
  expect(links[5].suggestions).toHaveLength(5);
  expect(links[5].suggestions[0].path).toMatch(/^Games\/Board_Games/);
});

test("a directory page's listings have its category first, though the index lacks it", () => {
  expect(lines[1].category).toBe("Games/Unheard_Of");
  expect(lines[1].links.map(({ suggestions }) => suggestions[0].path)).toEqual(["Games/Unheard_Of"]);
});

test("a bad line says what is wrong, the others go on, and the status is 1", () => {
  expect(lines.map(({ id }) => id)).toEqual(PAGES.map(({ id }) => id));
  expect(lines[2].error).toContain('"url" must be the web address');
  expect(lines[3].error).toContain('"html" is missing');
  expect(lines[4].links[0].url).toMatch(/\/\/ann\.org\/links\/rules\.pdf$/);
  expect(status).toBe(1);
});
