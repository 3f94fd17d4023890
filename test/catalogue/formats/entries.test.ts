import { describe, expect, test } from "vitest";
import { readInput, tableOf } from "../../../lib/catalogue/formats/read-input.ts";
import { entriesOf } from "../../../lib/catalogue/formats/table-model.ts";

async function readPasted(text) {
  const all = entriesOf(tableOf(await readInput(text, { asEntries: true })));
  return {
    entries: all.flatMap(({ url, title, description, category, problem }) =>
      problem ? [] : { url, title, description, category },
    ),
    problems: all.flatMap(({ line, problem }) => (problem ? `Line ${line}: ${problem}.` : [])),
  };
}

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
  test("are read", async () => {
    expect(await readPasted(text)).toEqual({ entries: ENTRIES, problems: [] });
  });

  test("are read with a byte-order mark, CRLF and blank lines", async () => {
    const saved = `\ufeff\n${text}\n\n`.replaceAll("\n", "\r\n");
    expect(await readPasted(saved)).toEqual({ entries: ENTRIES, problems: [] });
    expect(await readPasted(`\ufeff${text}`)).toEqual({ entries: ENTRIES, problems: [] });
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
)("a line with %s may be followed by one with %s", async (_, __, first, second) => {
  const text = `${first(ENTRIES[0])}\n${second(ENTRIES[1])}`;
  expect(await readPasted(text)).toEqual({ entries: ENTRIES, problems: [] });
});

test("typed commas may end in a path, and a line may stop after its title", async () => {
  expect((await readPasted("a.example, A, Cats, dogs, Recreation/Pets\nb.example, B")).entries).toEqual([
    { url: "a.example", title: "A", description: "Cats, dogs", category: "Recreation/Pets" },
    { url: "b.example", title: "B", description: "", category: "" },
  ]);
});

test("a line that is no address is reported, not taken for a title", async () => {
  const { entries, problems } = await readPasted("a.example\nb.example\noops\nc.example");
  expect(entries.map(({ url, title }) => url + title)).toEqual(["a.example", "b.example", "c.example"]);
  expect(problems).toEqual(['Line 3: "oops" is not a web address.']);
});

test("a line with an address of its own is not the title of the address above it", async () => {
  expect((await readPasted("a.example\nBees: https://b.example/")).entries).toMatchObject([
    { url: "a.example", title: "" },
    { url: "https://b.example/", title: "Bees" },
  ]);
});

test.each([
  ["a.example\tA\tCats\t2026-03-01\tRecreation", "Cats", "Recreation"],
  ["a.example,A,Cats,Dogs,Recreation/Pets", "Cats, Dogs", "Recreation/Pets"],
])("without a header, the category in %j is the cell that is one", async (line, description, category) => {
  expect((await readPasted(line)).entries).toEqual([{ url: "a.example", title: "A", description, category }]);
});

test("a header over one address is not its title", async () => {
  expect((await readPasted("URL\nhttps://a.example/")).entries).toMatchObject([{ title: "" }]);
});
