import { expect, test } from "vitest";
import { readTable } from "../../../lib/catalogue/formats/read-table.ts";
import { entriesOf } from "../../../lib/catalogue/formats/table-model.ts";

const linksIn = (...lines) => entriesOf(readTable(lines.join("\n"))).map(({ url, title }) => [url, title]);

test("a separator in a title or a comment does not part the list's lines", () => {
  expect(
    linksIn("# from a.org, b.org", "https://a.org/x Story | News.com", "https://b.org/y My title"),
  ).toEqual([
    ["https://a.org/x", "Story | News.com"],
    ["https://b.org/y", "My title"],
  ]);
});

test("a title that looks like an address stays the title", () => {
  expect(linksIn("Shop.com,https://www.shop.com/item/1")).toEqual([
    ["https://www.shop.com/item/1", "Shop.com"],
  ]);
});

test("a commented row and a Markdown fence are skipped, but not a title that starts with #", () => {
  expect(
    linksIn(
      "```csv",
      "# Old,https://old.org/",
      "#1 fan page,https://fan.org/",
      "#chess,https://tag.org/",
      "#old.org",
      "```",
    ),
  ).toEqual([
    ["https://fan.org/", "#1 fan page"],
    ["https://tag.org/", "#chess"],
  ]);
});

test("two stray quotation marks among tabs swallow no row, and a quoted cell may still have lines", () => {
  expect(linksIn('https://a.org/\t"Chess', "https://b.org/\tBees", 'https://c.org/\tVinyl 12"')).toEqual([
    ["https://a.org/", '"Chess'],
    ["https://b.org/", "Bees"],
    ["https://c.org/", 'Vinyl 12"'],
  ]);
  expect(linksIn('"Two', 'lines"\thttps://a.org/')).toEqual([["https://a.org/", "Two\nlines"]]);
});

test.each([",", ";", "|", "\t"])("a space may stand between %j and a quoted cell", (separator) => {
  const title = `Chess${separator} ""openings""`;
  expect(linksIn(`https://a.org/${separator} "${title}"${separator} gambits`)).toEqual([
    ["https://a.org/", title.replaceAll('""', '"')],
  ]);
});

test("commas part one-word titles from addresses with a path, but not addresses that have commas", () => {
  expect(linksIn("https://a.org/chess,Chess", "https://b.org/bees,Bees")).toEqual([
    ["https://a.org/chess", "Chess"],
    ["https://b.org/bees", "Bees"],
  ]);
  const whole = ["https://a.org/wiki/Bath,_Somerset", "https://a.org/map/@51.5,0.1"];
  expect(linksIn(...whole)).toEqual(whole.map((url) => [url, ""]));
});

test.each([
  "https://a.org/,https://b.org/",
  "https://a.org/ https://b.org/",
  "<https://a.org/>\n<https://b.org/>",
])("%j is a list of two addresses", (text) => {
  expect(linksIn(text)).toEqual([
    ["https://a.org/", ""],
    ["https://b.org/", ""],
  ]);
});

test("a line in another form than the rest is read by itself, and an address with a space stays whole", () => {
  expect(
    linksIn(
      "https://a.org/,Chess",
      "https://b.org/ Bees",
      "https://c.org/|Cats",
      "https://d.org/my dog.pdf,Dog",
    ),
  ).toEqual([
    ["https://a.org/", "Chess"],
    ["https://b.org/", "Bees"],
    ["https://c.org/", "Cats"],
    ["https://d.org/my dog.pdf", "Dog"],
  ]);
});

test.each(["-", "–"])("a %s between an address and its title is not part of the title", (dash) => {
  expect(linksIn(`https://a.org/ ${dash} Chess - openings`)).toEqual([
    ["https://a.org/", "Chess - openings"],
  ]);
});

test.each([
  "Bees, 1,000 of them - https://a.org/Bee_(insect)",
  "Bees, 1,000 of them: https://a.org/Bee_(insect)",
  "- Bees, 1,000 of them https://a.org/Bee_(insect).",
  "Bees, 1,000 of them (https://a.org/Bee_(insect))",
  "Bees, 1,000 of them <https://a.org/Bee_(insect)>",
  "2. [Bees, 1,000 of them](https://a.org/Bee_(insect))",
])("the title may come first: %s", (line) => {
  expect(linksIn("b.org", line, "c.org")).toEqual([
    ["b.org", ""],
    ["https://a.org/Bee_(insect)", "Bees, 1,000 of them"],
    ["c.org", ""],
  ]);
});

test.each([
  "// https://old.org/",
  "Bees\tFormerly at https://old.org/",
  "Bees,,Formerly at https://old.org/",
  "Either https://a.org/ or https://b.org/",
  '{"url":"https://a.org/"}',
])("a line that only mentions an address is reported: %s", (line) => {
  expect(entriesOf(readTable(`b.org\n${line}`))).toMatchObject([
    { url: "b.org" },
    { line: 2, problem: expect.any(String) },
  ]);
});

test.each([
  ["Chess.com fans - https://a.org/", "https://a.org/", "Chess.com fans"],
  ["a.org Chess, formerly at https://old.org/", "a.org", "Chess, formerly at https://old.org/"],
  ["https://a.org/ Chess - https://old.org/", "https://a.org/", "Chess - https://old.org/"],
])("of two addresses in a line, one is the link's: %s", (line, url, title) => {
  expect(linksIn("b.org", line).at(-1)).toEqual([url, title]);
});

test("a qualified heading names the address only if its column has one", () => {
  const links = linksIn(
    "Name,Address,Has website,Company website",
    "Ann,1 High St,yes,ann.example",
    "Bob,2 Main St,no,none",
  );
  expect(links[0]).toEqual(["ann.example", "Ann"]);
});
