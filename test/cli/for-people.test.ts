import { expect, test } from "vitest";
import { marksOf, pageLines } from "../../cli/classify/for-people.ts";

const row = (path, confidence) => ({ path, confidence, words: ["word"] });
const REPORT = {
  answer: "Games",
  language: "en",
  listedIn: [],
  suggestions: [row("Games/Go", 0.4), row("Games/Chess", 0.1), row("Games", 0.9), row("Arts/Music", 0.2)],
  topics: [row("Sports/Soccer", 0.8)],
  regional: [row("Regional/Europe/Malta", 0.7)],
  isLocal: false,
  warnings: [],
};
const linesOf = (report) =>
  pageLines(
    { name: "page", subject: { category: "Arts/Music" } },
    {
      report: { ...REPORT, ...report },
      headline: { sure: "Games", probably: "Games/Go" },
      topicHeadline: { sure: "Sports/Soccer" },
    },
  );

test("percentages never rise down a list", () => {
  expect(linesOf({})).toEqual([
    "page: Games, probably Games/Go",
    "  40%  Games/Go  (word)",
    "  20%  Arts/Music  (word)",
    "  10%  Games/Chess  (word)",
  ]);
});

test("a local site has its place first, with the reason", () => {
  expect(linesOf({ isLocal: true, whyLocal: "It gives an address in Malta." }).slice(0, 4)).toEqual([
    "page: Regional/Europe/Malta",
    "  It gives an address in Malta.",
    "  70%  Regional/Europe/Malta  (word)",
    "  By topic: Sports/Soccer",
  ]);
});

test("a page in another language has its topic", () => {
  expect(
    linesOf({ language: "ja", suggestions: [row("World/Japanese", 0.9), row("Sports/Soccer", 0.05)] }).slice(
      1,
    ),
  ).toEqual([
    "  By topic: Sports/Soccer",
    "  80%  Sports/Soccer  (word)",
    "  Among sites in Japanese:",
    "  90%  World/Japanese  (word)",
  ]);
});

test("no category stands beside an obstacle", () => {
  expect(linesOf({ obstacle: "sign-in", isLocal: true })).toEqual([
    expect.stringMatching(/^page: Not enough to go on/),
  ]);
});

test("warnings and verdicts are shown for a page, and marked for a link", () => {
  const found = {
    warnings: ["spam"],
    warningReasons: ["It repeats itself."],
    fit: "no",
    fitReason: "It is a game.",
  };
  expect(linesOf({ ...found, hints: ["Title: Shorten it."] })).toEqual(
    expect.arrayContaining([
      "  Warning: It repeats itself.",
      "  Does not fit Arts/Music. It is a game.",
      "  Title: Shorten it.",
    ]),
  );
  const link = { subject: { category: "Arts/Music" }, site: { state: "dead" }, copyOf: 1 };
  expect(marksOf(link, { ...REPORT, ...found })).toEqual(["copy", "dead", "spam", "does not fit Arts/Music"]);
});

test("an index that lacks the page's branch says so", () => {
  expect(linesOf({ answer: null, uncovered: "topic" })[0]).toMatch(/^page: .*covers only some branches/);
});
