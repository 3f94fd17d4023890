import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import Papa from "papaparse";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { bookmarksOf, readInput } from "../../lib/catalogue/formats/read-input.ts";
import { writeIndex } from "../../lib/node/build/write-index.ts";
import { jsonLinesOf, pipeToClew, startClew, tableOf } from "../support/command.ts";
import { warcResponse } from "../support/dumps.ts";
import { BAKING, CHESS } from "../support/pages.ts";
import { smallIndexFiles } from "../support/small-index.ts";
import { xlsxOf } from "../support/spreadsheet.ts";

const CHESS_PATH = "Games/Board_Games/Chess";
const COOKING_PATH = "Home/Cooking/Recipe_Collections";
const scratch = mkdtempSync(join(tmpdir(), "clew-inputs-"));
const INDEX = ["--index", join(scratch, "index")];
beforeAll(async () => writeIndex(await smallIndexFiles(), INDEX[1]));
afterAll(() => rmSync(scratch, { recursive: true }));

const classify = (args, input?) => pipeToClew(["classify", ...INDEX, ...args], input);
const cellsOf = ({ stdout }) => Papa.parse(stdout, { skipEmptyLines: true }).data;

function saved(name, content) {
  const file = join(scratch, name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return file;
}

describe("every kind of input, all in one run", () => {
  const GAMBITS = "Gambit and endgame lessons, with a checkmate puzzle for every game of chess.";
  const inputs = [
    saved("page.html", CHESS),
    saved("article.txt", "Bake sourdough and pastry at home."),
    dirname(saved("folder/10.html", BAKING)),
    saved(
      "rows.csv",
      `id,url,text\nb7,https://qzv.example/,Sourdough and pastry to bake\na2,,"${GAMBITS}"\n`,
    ),
    saved(
      "lines.jsonl",
      '{"id": 1, "title": "Sourdough and pastry"}\n{"id": 2, "title": "Chess gambit", "extra": [1]}\n',
    ),
    saved("crawl.warc", warcResponse("http://warc.example/", BAKING)),
    saved(
      "marks.html",
      '<!DOCTYPE NETSCAPE-Bookmark-file-1><DL><DT><A HREF="https://mark.example/">Chess gambit</A></DL>',
    ),
  ];
  saved("folder/9.html", CHESS);
  saved("folder/9_files/frame.html", BAKING);
  saved("folder/logo.png", Buffer.of(0x89, 0x50));
  const expected = Array.from({ length: 10 }, (_, place) =>
    [0, 2, 5, 7, 9].includes(place) ? CHESS_PATH : expect.stringMatching(/^Home\/Cooking/),
  );

  test("as JSON", () => {
    const result = classify([...inputs, "--json"]);
    expect(jsonLinesOf(result).map(({ suggestions }) => suggestions[0].path)).toEqual(expected);
    expect(
      jsonLinesOf(result)
        .slice(4)
        .map(({ id }) => id),
    ).toEqual(["https://qzv.example/", "a2", 1, 2, "http://warc.example/", "https://mark.example/"]);
    expect([result.status, result.stderr]).toEqual([0, expect.stringMatching(/Left out 1 file.*logo\.png/)]);
  });

  test("as one table with all their columns", () => {
    const table = tableOf(classify([...inputs, "--table", "--depth", "1"]));
    expect(table.map((row) => row.clew_category)).toEqual(expected);
    expect(table).toMatchObject({
      0: { file: inputs[0], clew_title: "Chess openings and endgames", clew_folder: "Games" },
      2: { clew_copy_of: "1" },
      5: { id: "a2", text: GAMBITS, file: "" },
      7: { id: "2", extra: "[1]" },
      8: { url: "http://warc.example/", clew_copy_of: "4" },
    });
  });

  test.each(["html", "json"])("as an export in %s", async (format) => {
    const { stdout } = classify([...inputs, "--export", format, "--depth", "1"]);
    const { bookmarks, extras } = bookmarksOf(await readInput(stdout));
    expect([...bookmarks, ...extras.filter(({ kind }) => kind === "bookmark")]).toHaveLength(10);
  });

  test("as an export in CSV, where a saved page has its file's address", () => {
    const table = tableOf(classify([...inputs, "--export", "csv", "--depth", "1"]));
    expect(table.map(({ category }) => category)).toEqual([
      ...Array(5).fill("Games"),
      ...Array(5).fill("Home"),
    ]);
    expect(table.map(({ url }) => url)).toContainEqual(expect.stringMatching(/^file:.*page\.html$/));
  });

  test("as text", () => {
    const { stdout } = classify(inputs);
    for (const name of [
      "page.html",
      "article.txt",
      "10.html",
      "qzv.example",
      "a2: ",
      "warc.example",
      "mark.example",
    ]) {
      expect(stdout).toContain(name);
    }
    expect(stdout).toContain(`This is a copy of ${inputs[0]}`);
  });
});

test("a row of a table gives what the same line of JSON does", () => {
  const entry = {
    url: "https://rooks.example/",
    title: "Rooks",
    description: "the BEST gambit club!",
    category: CHESS_PATH,
  };
  const [{ id: _, ...line }] = jsonLinesOf(classify(["--jsonl", "-"], JSON.stringify(entry)));
  expect(line).toMatchObject({
    listedIn: [CHESS_PATH],
    fit: expect.any(String),
    hints: expect.arrayContaining([expect.any(String)]),
  });
  expect(jsonLinesOf(classify(["--json"], Papa.unparse([entry])))).toMatchObject([line]);
});

test("a row's tags, folder and own category speak for it, but not the path that is judged", () => {
  const rows = [
    { category: "Sourdough and pastry" },
    { category: CHESS_PATH, tags: "sourdough, pastry" },
    { category: CHESS_PATH, folder: "Sourdough and pastry" },
    { category: CHESS_PATH },
  ].map((row) => ({ url: "https://qzv.example/", category: "", tags: "", folder: "", ...row }));
  const lines = jsonLinesOf(classify(["--json"], Papa.unparse(rows)));
  expect(lines.slice(0, 3).map(({ suggestions }) => suggestions[0].path)).toEqual(
    Array(3).fill(COOKING_PATH),
  );
  expect(lines.map(({ fit }) => fit !== undefined)).toEqual([false, true, true, true]);
  expect(lines[3].suggestions.flatMap(({ words }) => words)).toEqual([]);
});

test("--table gives back each cell as it came, but none as a formula or with an escape sequence", () => {
  const rows = [
    ["n", "url", "n", "", "title"],
    [" 007 ", "https://a.example/", "-1.5", 'a "b",\nc', "Chess gambit"],
    ["=1+1", "https://b.example/", "@x", "'=kept", "\x1b[31m=Pastry", "a cell too many"],
    ["short"],
  ];
  const result = classify(["--table"], Papa.unparse(rows));
  const [headings, ...body] = cellsOf(result);
  expect(headings.slice(0, 9)).toEqual([
    "n",
    "url",
    "n",
    "",
    "title",
    "",
    "clew_answer",
    "clew_category",
    "clew_confidence",
  ]);
  expect(body.map((row) => row.slice(0, 6))).toEqual([
    [...rows[1], ""],
    ["'=1+1", rows[2][1], "'@x", "'=kept", "[31m=Pastry", "a cell too many"],
    ["short", "", "", "", "", ""],
  ]);
  expect([body[2].at(-1), result.status]).toEqual([expect.stringContaining("has no web address"), 1]);
});

describe("blank rows", () => {
  const rows = [
    ["id", "url"],
    ["", ""],
    ["1", "a.example"],
    [""],
    ["", " "],
    ["2", "b.example"],
    ["3", "b.example"],
    [""],
  ];

  test.each([
    ["a.csv", Papa.unparse(rows)],
    ["a.xlsx", xlsxOf(rows)],
  ])("of %s keep their place in --table, and are no result", (name, content) => {
    const result = classify([saved(name, content), "--table"]);
    const table = tableOf(result);
    expect(table.map(({ id }) => id)).toEqual(["", "1", "", "", "2", "3"]);
    expect([Object.values(table[2]).join(""), table[5].clew_copy_of]).toEqual(["", "5"]);
    expect([result.status, result.stderr]).toEqual([0, ""]);
    expect(jsonLinesOf(classify([saved(name, content), "--json"])).map(({ copyOf }) => copyOf)).toEqual([
      undefined,
      undefined,
      2,
    ]);
  });

  test.each([
    ["Sites\n\nurl\na.org\n\n# checked\nurl\nb.org\n", ["a.org", "", "", "", "b.org"]],
    ["a.org\tBees\n\t\nb.org\tGo\n", ["a.org", "", "b.org"]],
    ["# Bees\na.org\n\n# Go\nb.org\n", ["a.org", "b.org"]],
  ])("in %j give the rows %j", (text, urls) => {
    expect(tableOf(classify(["--table"], text)).map(({ url }) => url)).toEqual(urls);
  });
});

test("a packed sitemap, a folder's .warc.zst and a named sheet give their addresses", () => {
  const files = "test/fixtures/files";
  const inputs = [
    saved("sitemap.xml.gz", gzipSync("<urlset><url><loc>https://a.example/</loc></url></urlset>")),
    dirname(saved("archives/a.warc.zst", readFileSync(`${files}/warc/whole.warc.zst`))),
    `${files}/sheets.xlsx`,
  ];
  expect(jsonLinesOf(classify([...inputs, "--sheet", "Old", "--json"])).map(({ id }) => id)).toEqual([
    "https://a.example/",
    "http://bees.example/",
    "old.example",
  ]);
});

test("a feed is one page, and its words in CDATA count", () => {
  const item = "<item><description><![CDATA[Chess gambit, checkmate and endgame]]></description></item>";
  const [{ suggestions }] = jsonLinesOf(classify(["--json"], `<rss><channel>${item}</channel></rss>`));
  expect(suggestions[0]).toMatchObject({ path: CHESS_PATH, words: expect.arrayContaining(["gambit"]) });
});

test("a table that went through --table comes out the same again", () => {
  const { stdout } = classify(["--table"], "url,title\nhttps://a.example/,Chess gambit\n");
  expect(classify(["--table"], stdout).stdout).toBe(stdout);
});

test("--jsonl with --table has a column for every key, however late it comes", () => {
  const lines = [{ id: "a", title: "Chess" }, { id: "b" }, { text: "Bake sourdough and pastry", late: true }];
  expect(
    tableOf(classify(["--jsonl", "-", "--table"], lines.map((line) => JSON.stringify(line)).join("\n"))),
  ).toMatchObject([
    { id: "a", late: "", clew_error: "" },
    { id: "b", clew_error: expect.stringContaining("nothing to classify") },
    { id: "", late: "true", clew_category: COOKING_PATH },
  ]);
});

test("--jsonl answers a line before the next one is written", async () => {
  const { child, result } = startClew("classify", ...INDEX, "--jsonl", "-");
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  for (const id of [1, 2, 3]) {
    child.stdin.write(`${JSON.stringify({ id, title: "Chess" })}\n`);
    expect(JSON.parse((await answers.next()).value).id).toBe(id);
  }
  child.stdin.end();
  expect((await result).status).toBe(0);
});

test("an archive's redirects get their page in either order, and what has no page is named", () => {
  const redirect = (from, to) => warcResponse(from, "", { status: 301, headers: { Location: to } });
  const archive = Buffer.concat([
    redirect("http://before.example/", "http://page.example/"),
    warcResponse("http://page.example/", CHESS),
    redirect("http://after.example/", "http://before.example/"),
    redirect("http://astray.example/", "http://missing.example/"),
    warcResponse("http://lost.example/", "Not found", { status: 404 }),
  ]);
  const table = tableOf(classify(["--table"], archive));
  expect(table.map((row) => [row.url, row.clew_state, row.clew_leads_to, row.clew_title !== ""])).toEqual([
    ["http://page.example/", "", "", true],
    ["http://before.example/", "moved", "http://page.example/", true],
    ["http://after.example/", "moved", "http://page.example/", true],
    ["http://lost.example/", "dead", "", false],
    ["http://astray.example/", "unchecked", "http://missing.example/", false],
  ]);
});

test("a date is read by the order that another row shows", () => {
  const table = "url,added\nhttps://a.example/,05/03/2024\nhttps://b.example/,23/11/2024\n";
  expect(jsonLinesOf(classify(["--json"], table))[0].bookmark.addedAt).toBe(Date.UTC(2024, 2, 5));
});

describe("--folders", () => {
  const own = saved(
    "own.csv",
    `url,title,folder
https://a.example/,Chess openings,Fun/Chess
https://b.example/,Chess endgames and gambits,Fun/Chess
https://c.example/,Sourdough bread,Kitchen
https://d.example/,Bread recipes,Kitchen
https://e.example/,Pony saddles,Stable`,
  );
  const links = saved(
    "new.txt",
    "https://x.example/ Sourdough bread recipes\nhttps://y.example/ Chess openings\nhttps://z.test/ Tax law\n",
  );
  const withFolders = (...args) => classify([links, "--folders", own, ...args]);

  test("gives the three likeliest in JSON and in the table", () => {
    const [bread, chess] = jsonLinesOf(withFolders("--json"));
    expect([bread.ownFolders.length, bread.ownFolders[0].path]).toEqual([3, "Kitchen"]);
    expect(chess.ownFolders[0]).toEqual({ path: "Fun/Chess", confidence: expect.any(Number) });
    expect(tableOf(withFolders("--table"))[1].clew_own_folder).toBe("Fun/Chess");
  });

  test("files links there in text and exports, and leaves alone one that suits none", async () => {
    expect(withFolders().stdout).toMatch(
      /^Fun\/Chess\n.*y\.example.*\n\nKitchen\n.*x\.example.*\n\nNone of your folders\n\?.*z\.test/,
    );
    const { bookmarks } = bookmarksOf(await readInput(withFolders("--export", "html").stdout));
    expect(Object.fromEntries(bookmarks.map(({ title, folders }) => [title, folders]))).toEqual({
      "Sourdough bread recipes": ["Kitchen"],
      "Chess openings": ["Fun", "Chess"],
      "Tax law": [],
    });
  });

  test("refuses a file that has no folders", () => {
    expect(classify([links, "--folders", links])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("has none"),
    });
  });
});

test("a link that gets no answer is doubtful in a list too", () => {
  const links = [
    "https://cdn.shop.example/chess-gambit-checkmate",
    "https://shop.example/chess-gambit-checkmate",
  ];
  const { stdout } = classify([saved("hosts.txt", links.join("\n"))]);
  expect(stdout).toMatch(/^\? .*cdn\.shop/m);
  expect(stdout).toMatch(/^ .*\/\/shop/m);
});
