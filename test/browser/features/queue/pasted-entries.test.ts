import { describe, expect, test } from "vitest";
import { MOST_ENTRIES } from "../../../../lib/browser/features/queue/entry.ts";
import {
  MOST_PASTED_CHARACTERS,
  readPastedEntries,
} from "../../../../lib/browser/features/queue/pasted-entries.ts";

const ENTRIES = [
  {
    url: "http://rooks.example/",
    title: "Chess.com fans",
    description: "Lessons, puzzles, and games.",
    category: "",
  },
  { url: "https://loaves.example/a", title: "Bücher & Brot", description: "Sourdough; rye.", category: "" },
];
const written = (line, between = "\n") => ENTRIES.map(line).join(between);

describe.each([
  ["a spreadsheet's cells", written((e) => `${e.url}\t${e.title}\t${e.description}`)],
  [
    "a header in another order",
    `Title\tDescription\tURL\n${written((e) => `${e.title}\t${e.description}\t${e.url}`)}`,
  ],
  ["CSV", written((e) => `${e.url},${e.title},"${e.description}"`)],
  ["CSV with the title first", written((e) => `${e.title},${e.url},"${e.description}"`)],
  ["CSV that lost its quotation marks", written((e) => `${e.url},${e.title},${e.description}`)],
  ["semicolons as typed", written((e) => `${e.url}; ${e.title}; ${e.description}`)],
  [
    "a further column that is no category",
    written((e) => `${e.url}\t${e.title}\t${e.description}\t2026-03-01\tChecked\tN/A`),
  ],
  ["three lines each, title first", written((e) => `${e.title}\n${e.url}\n${e.description}`, "\n\n")],
  ["commas as typed", written((e) => `${e.url}, ${e.title}, ${e.description}`)],
  ["bars", written((e) => `${e.url} | ${e.title} | ${e.description}`)],
  ["dashes", written((e) => `${e.url} - ${e.title} – ${e.description}`)],
  ["dashes, title first", written((e) => `${e.title} - ${e.url} - ${e.description}`)],
  ["dashes, address last", written((e) => `${e.title} - ${e.description} - ${e.url}`)],
  ["Markdown links", written((e) => `- [${e.title}](${e.url}): ${e.description}`)],
  ["a numbered list", written((e, place) => `${place + 1}. ${e.url} ${e.title} - ${e.description}`)],
  ["three lines each", written((e) => `${e.url}\n${e.title}\n${e.description}`, "\n\n")],
  ["labelled lines", written((e) => `URL: ${e.url}\nTitle: ${e.title}\nDescription: ${e.description}`)],
  [
    "labelled lines, title first",
    written((e) => `Title: ${e.title}\nURL: ${e.url}\nDescription: ${e.description}`),
  ],
])("%s", (_, text) => {
  test("are read", () => {
    expect(readPastedEntries(text)).toEqual({ entries: ENTRIES, problems: [] });
  });

  test("are read with a byte-order mark, CRLF and blank lines", () => {
    const saved = `\ufeff\n${text}\n\n`.replaceAll("\n", "\r\n");
    expect(readPastedEntries(saved)).toEqual({ entries: ENTRIES, problems: [] });
    expect(readPastedEntries(`\ufeff${text}`)).toEqual({ entries: ENTRIES, problems: [] });
  });
});

const LINE_FORMS = Object.entries({
  tabs: (e) => `${e.url}\t${e.title}\t${e.description}`,
  CSV: (e) => `${e.url},${e.title},"${e.description}"`,
  commas: (e) => `${e.url}, ${e.title}, ${e.description}`,
  bars: (e) => `${e.url} | ${e.title} | ${e.description}`,
  dashes: (e) => `${e.url} - ${e.title} - ${e.description}`,
  "the title first": (e) => `${e.title} - ${e.url} - ${e.description}`,
});

test.each(
  LINE_FORMS.flatMap((first) => LINE_FORMS.map((second) => [first[0], second[0], first[1], second[1]])),
)("a line with %s may be followed by one with %s", (_, __, first, second) => {
  const text = `${first(ENTRIES[0])}\n${second(ENTRIES[1])}`;
  expect(readPastedEntries(text)).toEqual({ entries: ENTRIES, problems: [] });
});

test("typed commas may end in a path, and a line may stop after its title", () => {
  expect(readPastedEntries("a.example, A, Cats, dogs, Recreation/Pets\nb.example, B").entries).toEqual([
    { url: "a.example", title: "A", description: "Cats, dogs", category: "Recreation/Pets" },
    { url: "b.example", title: "B", description: "", category: "" },
  ]);
});

test("a line that is no address is reported, not taken for a title", () => {
  const { entries, problems } = readPastedEntries("a.example\nb.example\noops\nc.example");
  expect(entries.map(({ url, title }) => url + title)).toEqual(["a.example", "b.example", "c.example"]);
  expect(problems).toEqual(['Line 3: "oops" is not a web address.']);
});

test("a line with an address of its own is not the title of the address above it", () => {
  expect(readPastedEntries("a.example\nBees: https://b.example/").entries).toMatchObject([
    { url: "a.example", title: "" },
    { url: "https://b.example/", title: "Bees" },
  ]);
});

test("an entry's own category wins over the one for all, and either may be an address", () => {
  const text = "url,category\na.example,Top/Arts/Music/\nb.example,";
  const { entries } = readPastedEntries(text, "https://curlie.org/de/Spiele");
  expect(entries.map(({ category }) => category)).toEqual(["Arts/Music", "World/Deutsch/Spiele"]);
});

test("a list past the limits is cut or refused, with a message", () => {
  const { entries, problems } = readPastedEntries("a.example\n".repeat(MOST_ENTRIES + 1));
  expect(entries).toHaveLength(MOST_ENTRIES);
  expect(problems).toEqual(["Only the first 5,000 of 5,001 entries are checked."]);
  expect(() => readPastedEntries("x".repeat(MOST_PASTED_CHARACTERS + 1))).toThrow(/Split it/);
});

test.each([
  ["a.example\tA\tCats\t2026-03-01\tRecreation", "Cats", "Recreation"],
  ["a.example,A,Cats,Dogs,Recreation/Pets", "Cats, Dogs", "Recreation/Pets"],
])("without a header, the category in %j is the cell that is one", (line, description, category) => {
  expect(readPastedEntries(line, "Arts").entries).toEqual([
    { url: "a.example", title: "A", description, category },
  ]);
});

test("a header over one address is not its title", () => {
  expect(readPastedEntries("URL\nhttps://a.example/").entries).toMatchObject([{ title: "" }]);
});
