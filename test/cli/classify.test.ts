import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readCatalogueJson } from "../../lib/catalogue/formats/catalogue-json.ts";
import { writeIndex } from "../../lib/node/build/write-index.ts";
import { loadIndex } from "../../lib/node/files/index-folder.ts";
import { jsonLinesOf, pipeToClew } from "../support/command.ts";
import { CHESS, html, pdfTitled } from "../support/pages.ts";
import { readBookmarks } from "../support/read-bookmarks.ts";
import { smallIndexFiles } from "../support/small-index.ts";

const BOOKMARKS = "test/fixtures/catalogue/bookmarks.html";
const CHESS_PATH = "Games/Board_Games/Chess";
const scratch = mkdtempSync(join(tmpdir(), "clew-classify-"));
beforeAll(async () => writeIndex(await smallIndexFiles(), join(scratch, "index")));
afterAll(() => rmSync(scratch, { recursive: true }));

const classify = (args, input?) =>
  pipeToClew(["classify", "--index", join(scratch, "index"), ...args], input);

const bestOf = ({ suggestions }) => suggestions[0].path;

function saved(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

test("--jsonl answers each line in order, whatever its line end, and goes on after a bad one", () => {
  const lines = [
    { id: "page", url: "https://knights.example/lessons", html: CHESS, other: 1 },
    { id: 2, title: "Sourdough and pastry", description: null },
    "",
    '{"id": "cut", "title": ',
    { id: "number", title: 5 },
    { id: "bare" },
    [1],
    { id: "__proto__", title: "constructor" },
    { url: "saddles.example" },
  ].map((line) => (typeof line === "string" ? line : JSON.stringify(line)));
  const result = classify(["--jsonl", "-"], `\ufeff${lines.join("\r\n")}`);
  const [page, entry, cut, number, bare, array, word, url, ...rest] = jsonLinesOf(result);

  expect(Object.keys(page)).toEqual(
    "id answer language listedIn suggestions topics regional isLocal warnings".split(" "),
  );
  expect(page).toMatchObject({ id: "page", language: "en", listedIn: [CHESS_PATH] });
  expect([page, entry, word].map(bestOf)).toEqual([
    CHESS_PATH,
    "Home/Cooking/Recipe_Collections",
    "Computers/Languages/C++",
  ]);
  expect([cut, number, bare, array]).toEqual([
    { id: null, error: expect.stringMatching(/^Line 4: .*whole JSON object/) },
    { id: "number", error: 'Line 5: "title" must be a string.' },
    { id: "bare", error: expect.stringMatching(/^Line 6: there is nothing to classify/) },
    { id: null, error: expect.stringMatching(/^Line 7: .*one JSON object/) },
  ]);
  expect(url).toMatchObject({ id: null, listedIn: ["Recreation/Pets/Ponies"] });
  expect([rest, result.status, result.stderr]).toEqual([[], 1, ""]);
});

test("a page from standard input is printed for people", () => {
  const { stdout, status } = classify(["--url", "knights.example"], CHESS);
  expect(stdout).toMatch(/^standard input: .+\n +\d+% {2}Games\/Board_Games\/Chess {2}\(.*chess/);
  expect(stdout).toContain(`is listed in ${CHESS_PATH}\n`);
  expect(status).toBe(0);
});

test("garbled text is an obstacle, and --encoding reads pages, lists and JSON lines", () => {
  const title = "\xd8\xe0\xf5\xec\xe0\xf2\xed\xfb\xe9 \xea\xeb\xf3\xe1 \xe4\xeb\xff \xe4\xe5\xf2\xe5\xe9";
  const legacy = (name, text) => saved(name, Buffer.from(text, "latin1"));
  const page = legacy("undeclared.html", `<title>${title}</title>`);
  expect(classify([page]).stdout).toMatch(/garbled.*\n.*--encoding/);

  const list = legacy("legacy.csv", `url,title\nhttps://a.example/,${title}`);
  const [read, { bookmark }] = jsonLinesOf(classify(["--json", "--encoding", "cp1251", page, list]));
  expect([read.language, read.obstacle, bookmark.title]).toEqual([
    "ru",
    undefined,
    "Шахматный клуб для детей",
  ]);

  const lines = legacy("legacy.jsonl", `{"id": "${title}", "title": "Chess"}`);
  expect(jsonLinesOf(classify(["--encoding", "cp1251", "--jsonl", lines]))[0].id).toBe(bookmark.title);
  expect(classify(["--encoding", "klingon", page]).stderr).toContain("Name an encoding");
});

test("--json reads pages in any encoding, and names each file that it cannot use", () => {
  const german =
    '<html lang="de"><meta charset="windows-1252"><title>Bücher</title>Wir lesen die Romane und Gedichte';
  const files = [
    saved("german.html", Buffer.from(german, "latin1")),
    saved("wide.htm", Buffer.from(`\ufeff${CHESS}`, "utf16le")),
    saved("packed.html.gz", gzipSync(CHESS)),
    saved("wall.html", html("Just a moment...", "Checking your browser before you go on")),
    join(scratch, "missing.html"),
    saved("paper.pdf", pdfTitled("Chess")),
    saved("other.json", '{"size": 1}'),
    saved("blank.csv", ""),
  ];
  const result = classify(["--json", ...files]);
  const [legacy, wide, packed, wall, ...failed] = jsonLinesOf(result);
  expect(jsonLinesOf(result).map(({ id }) => id)).toEqual(files);
  expect(legacy.suggestions[0].words).toContain("bücher");
  expect([wide, packed].map(bestOf)).toEqual([CHESS_PATH, CHESS_PATH]);
  expect(wall).toMatchObject({ answer: null, obstacle: "bot-check" });
  expect(failed.map(({ error }) => error)).toEqual(
    [/no such file/, /inside a PDF/, /no bookmarks file/, /no web address/].map((cause) =>
      expect.stringMatching(cause),
    ),
  );
  expect(result.status).toBe(1);
});

test("bookmarks are placed by their title, their folder or their listing, and kept as they came", () => {
  const result = classify(["--json", BOOKMARKS]);
  const lines = jsonLinesOf(result);
  expect(lines.map(bestOf)).toEqual([
    CHESS_PATH,
    CHESS_PATH,
    expect.stringMatching(/^Home\/Cooking/),
    "Recreation/Pets/Ponies",
  ]);
  expect(lines[0].bookmark).toEqual({
    url: "https://www.Gambits.example/Index.html?utm_source=mail#top",
    title: "Gambit & endgame lessons",
    description: "A checkmate puzzle every day",
    folders: ["Bookmarks bar", "Chess"],
    tags: ["study", "openings"],
    addedAt: Date.UTC(2024, 2, 5),
  });
  expect(result).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/Line 14: "javascript:void\(0\)"/),
  });
});

test("--export html gives a bookmarks file at the chosen depth", () => {
  const { bookmarks } = readBookmarks(classify([BOOKMARKS, "--export", "html", "--depth", "1"]).stdout);
  expect(bookmarks.map(({ folders }) => folders)).toEqual([["Games"], ["Games"], ["Home"], ["Recreation"]]);
});

test("--export json joins several lists in one catalogue, a link for each URL", () => {
  const { stdout } = classify([BOOKMARKS, "test/fixtures/catalogue/links.csv", "--export", "json"]);
  expect(readCatalogueJson(stdout).links.map(({ bookmarks }) => bookmarks.length)).toEqual([2, 1, 2, 1, 1]);
});

test("a list's bad row is named and the rest sorted, with no control character in the output", () => {
  const { stdout, stderr, status } = classify(
    ["--fold", "2"],
    "saddles.example Ponies\x1b[2J\n\nnot an address\n",
  );
  expect(stdout).toMatch(/^Recreation\n {2}\d\d% {2}saddles.example {2}Ponies \[2J\n$/);
  expect([status, stderr]).toEqual([
    1,
    'clew: standard input: Line 3: "not an address" is not a web address.\n',
  ]);
});

test.each([
  [["--jsonl", "a.jsonl", "b.jsonl"], /reads one file/],
  [["--url", "a.org", "a.html", "b.html"], /one page/],
  [["--delay", "2", "assets/sample.html"], /add --fetch/],
])("clew classify %j fails with the cause", (args, message) => {
  expect(classify(args)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
});

test("--jsonl gives an id that is too long for a number back as its digits", () => {
  const [{ id }] = jsonLinesOf(classify(["--jsonl", "-"], '{"id": 1234567890123456789, "title": "Chess"}'));
  expect(id).toBe("1234567890123456789");
});

test("--jsonl refuses a line with bytes that are not UTF-8, and takes the others", () => {
  const input = Buffer.concat([
    Buffer.from('{"id": 1, "title": "Café chess"}\n', "latin1"),
    Buffer.from('{"id": 2, "title": "Chess \ufffd"}'),
  ]);
  expect(jsonLinesOf(classify(["--jsonl", "-"], input))).toMatchObject([
    { id: 1, error: expect.stringMatching(/^Line 1: this is not UTF-8/) },
    { id: 2, language: "en" },
  ]);
});

test("a file of another kind is named for what it is, and bookmarks may say their own encoding", () => {
  const bookmarks = `<!DOCTYPE NETSCAPE-Bookmark-file-1><META CHARSET="windows-1252"><DL><DT><A HREF="https://a.org/">Café</A></DL>`;
  const files = [
    saved("packed.html", gzipSync(CHESS)),
    saved("page.mhtml", "From: <Saved by Blink>\r\nSubject: Chess\r\nMIME-Version: 1.0\r\n\r\n"),
    saved("links.xlsx", Buffer.of(0x50, 0x4b, 3, 4, 0xff)),
    saved("old.html", Buffer.from(bookmarks, "latin1")),
  ];
  expect(jsonLinesOf(classify(["--json", ...files]))).toMatchObject([
    { error: expect.stringContaining("gzipped") },
    { error: expect.stringContaining("MHTML") },
    { error: expect.stringContaining("spreadsheet") },
    { bookmark: { title: "Café" } },
  ]);
});

test("an index folder with one changed byte is refused by its section's name", async () => {
  const folder = join(scratch, "damaged");
  await writeIndex(await smallIndexFiles(), folder);
  const tree = readFileSync(join(folder, "tree.bin"));
  tree[tree.indexOf("Chess")] ^= 1;
  writeFileSync(join(folder, "tree.bin"), tree);
  await expect(loadIndex(folder)).rejects.toThrow(/"tree" section is damaged/);
});

test("--jsonl refuses an id that it could not give back exactly", () => {
  const [{ error }] = jsonLinesOf(classify(["--jsonl", "-"], '{"id": 1.5e30, "title": "Chess"}'));
  expect(error).toMatch(/Write it as a string/);
});
