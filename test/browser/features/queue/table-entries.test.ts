import { expect, test } from "vitest";
import { queueCsv } from "../../../../lib/browser/features/queue/csv.ts";
import { MOST_ENTRIES } from "../../../../lib/browser/features/queue/entry.ts";
import {
  entriesOfTable,
  MOST_CHARACTERS,
  readTable,
} from "../../../../lib/browser/features/queue/table-entries.ts";
import { entryOf, reviewOf, rowsOf } from "../../../support/queue-rows.ts";

const read = async (input, category?) => entriesOfTable(await readTable(input), category);

test("an entry's own category wins over the one for all, and either may be an address", async () => {
  const { entries } = await read(
    "url,category\na.example,Top/Arts/Music/\nb.example,",
    "https://curlie.org/de/Spiele",
  );
  expect(entries.map(({ entry }) => entry.category)).toEqual(["Arts/Music", "World/Deutsch/Spiele"]);
});

test("a list past the limits is cut or refused, with a message", async () => {
  const { entries, problems } = await read("a.example\n".repeat(MOST_ENTRIES + 1));
  expect(entries).toHaveLength(MOST_ENTRIES);
  expect(problems).toEqual(["Only the first 5,000 of 5,001 entries are checked."]);
  await expect(read("x".repeat(MOST_CHARACTERS + 1))).rejects.toThrow(/Split it/);
});

test("other columns are kept, even under one heading or under one of the queue's", async () => {
  expect(await read("number,url,Titre,decision,Seen,Seen\n7,a.example,Échecs,yes,x,y")).toEqual({
    entries: [
      {
        entry: { url: "a.example", title: "Échecs", description: "", category: "" },
        cells: { input_number: "7", input_decision: "yes", input_Seen: "x", input_Seen_6: "y" },
      },
    ],
    problems: [],
  });
});

test("a column of page text stands in for the description", async () => {
  const { entries } = await read("url,text\nhttp://a.example/,Sourdough bread.");
  expect(entries).toEqual([{ entry: entryOf("a", { title: "", description: "Sourdough bread." }) }]);
});

test("a bookmarks file gives its links", async () => {
  const html = '<!DOCTYPE NETSCAPE-Bookmark-file-1><DL><DT><A HREF="http://a.example/">a</A><DD>Chess.</DL>';
  const { entries } = await read(new File([html], "bookmarks.html"));
  expect(entries.map(({ entry }) => entry)).toEqual([entryOf("a", { description: "Chess." })]);
});

test("the CSV keeps its released columns, runs nothing in a spreadsheet, and is pasted again whole", async () => {
  const given = [
    {
      entry: entryOf("a", {
        title: '=HYPERLINK("x")',
        description: 'Bücher, "new"\nand old',
        category: "Arts",
      }),
      decision: { kind: "move", path: "Computers/Programming/Languages/C++" },
      edited: { title: "+Plus", description: "" },
      cells: { input_id: "-1" },
    },
    {
      entry: entryOf("b", { title: "" }),
      decision: { kind: "reject", reason: "@spam, again" },
      reading: { state: "moved", message: "Moved.", movedTo: "https://c.example/", isOld: true },
      cells: { input_id: "" },
    },
    { entry: entryOf("b"), decision: { kind: "keep" }, cells: { input_id: "3" } },
    { entry: entryOf("d"), cells: { input_id: "4" } },
  ];
  const review = reviewOf({ answer: "Games/Board_Games", suggestions: [{ path: "Games/Dice", words: [] }] });
  const csv = queueCsv(rowsOf(given.map((row) => ({ ...row, review }))).toReversed());
  expect(csv).toMatch(
    /^\ufeffnumber,url,title,description,category,fits,fit_reason,answer,suggestion,confidence,words,other_suggestions,listed_in,duplicate_of,site_state,moved_to,/,
  );
  expect(csv).toContain(`"'=HYPERLINK`);
  expect(await read(csv)).toEqual({ entries: given, problems: [] });
});

test("no other column of the CSV stands in for texts and categories that the entries lack", async () => {
  const entries = ["a", "b"].map((name) => entryOf(name, { title: "" }));
  const fit = { verdict: "unsure", reason: "There is no text to judge by, in this long sentence." };
  const review = reviewOf({ fit, answer: "Games/Board_Games" });
  const csv = queueCsv(rowsOf(entries.map((entry) => ({ entry, review }))));
  expect((await read(csv)).entries).toEqual(entries.map((entry) => ({ entry })));
});

test("decisions typed in a spreadsheet are read, and one that cannot be is reported", async () => {
  const { entries, problems } = await read(
    "url,decision,destination,reject_reason\na.example,Move,Arts/Visual Arts,\nb.example,move,,\nc.example,maybe,,",
  );
  expect(entries.map(({ decision }) => decision)).toEqual([
    { kind: "move", path: "Arts/Visual_Arts" },
    undefined,
    undefined,
  ]);
  expect(entries[0].entry.category).toBe("");
  expect(problems).toEqual([
    expect.stringMatching(/^Line 3: .*no destination/),
    expect.stringMatching(/^Line 4: .*maybe/),
  ]);
});
