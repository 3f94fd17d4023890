import fc from "fast-check";
import { expect, test } from "vitest";
import { textOfDescription } from "../../../lib/build/sources/category-description.ts";
import { openCurlie } from "../../../lib/build/sources/curlie.ts";
import { lineBatchesIn } from "../../../lib/build/sources/lines.ts";
import { ReadLog } from "../../../lib/build/sources/read-log.ts";

const STRUCTURE = "1\tRecreation/Birding\t3\t\t\t\n2\tGames/Chess\t2\t\t\t\n";
const CONTENT = "https://a.example/\tMarsh\tWaders.\t1\n";

/** The rows of two tables that arrive in chunks of so many bytes, with single spaces in their text. */
async function read({ s = STRUCTURE, c = CONTENT }, chunk = 1e6) {
  const problems = [];
  const log = new ReadLog(({ place }) => problems.push(place));
  const source = await openCurlie("dump", log, (table) => {
    const bytes = Buffer.from({ s, c }[table]);
    const starts = Array.from({ length: Math.ceil(bytes.length / chunk) }, (_, place) => place * chunk);
    return lineBatchesIn(
      table,
      starts.map((start) => bytes.subarray(start, start + chunk)),
    );
  });
  const rows = [];
  for await (const row of source.rows()) rows.push({ ...row, description: plain(row.description ?? "") });
  return { categories: rows.filter(({ url }) => !url), listings: rows.filter(({ url }) => url), problems };
}
const plain = (text) => text.replace(/\s+/g, " ").trim();

test("line breaks and tabs in titles and descriptions lose nothing", async () => {
  const { categories, listings, problems } = await read({
    s: "1\tRecreation/Birding\t3\tWatching birds.\n\t\t\n<p>Also</p>\n1\tclubs.\t52.5\t-1.25\n2\tGames/Chess\t2\tChess\t\t",
    c: `https://b.example/\tRook\tClub with\n\nweekly games.\t2
https://c.example/\tPawn\tOpenings\tand gambits.\t2
https://d.example/\tKnight\nErrant\tMirrored at\nhttps://e.example/\t1
www.f.example\tBishop\t1\nmove a day.\t2`,
  });
  expect(categories).toEqual([
    {
      category: "Recreation/Birding",
      description: "Watching birds. Also 1 clubs.",
      coordinates: { latitude: 52.5, longitude: -1.25 },
    },
    { category: "Games/Chess", description: "Chess" },
  ]);
  expect(listings.map(({ category, title, description }) => [category, title, description])).toEqual([
    ["Games/Chess", "Rook", "Club with weekly games."],
    ["Games/Chess", "Pawn", "Openings and gambits."],
    ["Recreation/Birding", "Knight Errant", "Mirrored at https://e.example/"],
    ["Games/Chess", "Bishop", "1 move a day."],
  ]);
  expect(problems).toEqual([]);
});

const word = fc.constantFrom("chess", "Küche", "Note:", "(e.g.)", "将棋", "24h", "and/or");
const gap = fc.constantFrom(" ", "\t", "\n", "\r\n", "\r", "\n\n", "\n\t", "\t\t", "\t\n", "\n\t\t\n");
const text = fc.array(fc.tuple(word, gap, word), { maxLength: 4 }).map((parts) => parts.flat().join(""));
const chunk = fc.integer({ min: 1, max: 200 });
const RUNS = { seed: 15, numRuns: 300 };

test("any listings are read whole, and a broken row between two costs only itself", async () => {
  const broken = fc.constantFrom(
    "",
    "https://x.example/\tCut off\n",
    "https://x.example/\tCut\toff before\nits id\n",
    "https://x.example/\tUnknown\tcategory\t99\n",
    "the end of a lost row.\t1\n",
    "not a url\tTitle\tText\t1\n",
  );
  const listings = fc.array(fc.record({ text, id: fc.constantFrom(1, 2), broken }), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(listings, chunk, async (rows, size) => {
      const c = rows.map(({ text, id, broken }, n) => `${broken}https://${n}.example/\tT\t${text}\t${id}\n`);
      const { listings, problems } = await read({ c: c.join("") }, size);
      expect(listings).toEqual(
        rows.map(({ text, id }, n) => ({
          category: id === 1 ? "Recreation/Birding" : "Games/Chess",
          url: `https://${n}.example/`,
          title: "T",
          description: plain(text),
        })),
      );
      expect(problems).toHaveLength(rows.flatMap(({ broken }) => broken.match(/\n/g) ?? []).length);
    }),
    RUNS,
  );
});

test("any categories are read whole, with their coordinates", async () => {
  const place = fc.option(fc.constantFrom([52.5, 13.4], [-33, 151], [0, -78.5]));
  const broken = fc.constantFrom("", "x7\tArts/Lost\t1\tA bad id.\t1.5\t2.5\n");
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.record({ text, place, broken }), { minLength: 1 }),
      chunk,
      async (rows, size) => {
        const s = rows.map(
          ({ text, place, broken }, n) =>
            `${broken}${n + 1}\tArts/N${n}\t1\t${text}\t${place?.join("\t") ?? "\t"}\n`,
        );
        const { categories, problems } = await read({ s: s.join("") }, size);
        expect(categories).toEqual(
          rows.map(({ text, place }, n) => ({
            category: `Arts/N${n}`,
            description: plain(text),
            coordinates: place ? { latitude: place[0], longitude: place[1] } : undefined,
          })),
        );
        expect(problems).toHaveLength(rows.filter(({ broken }) => broken).length);
      },
    ),
    RUNS,
  );
});

test("a bad row keeps its line's number after rows of several lines", async () => {
  const { problems } = await read({ c: `https://b.example/\tT\ta\nb\nc\t2\nlost\n${CONTENT}` }, 7);
  expect(problems).toEqual(["c:4"]);
});

test("a top category without a listing in or below it is left out, and an empty one elsewhere stays", async () => {
  const strays = "3\tTop\t9\t\t\t\n4\tAOL\t2\tOld\t\t\n5\tLocalities\t0\t\t\t\n6\tLocalities/A\t0\t\t\t\n";
  const { categories } = await read({
    s: `${STRUCTURE}${strays}7\tGames/Go\t0\t\t\t\n8\tNews\t0\t\t\t\n`,
    c: "https://n.example/\tDaily\tHeadlines.\t8\n",
  });
  expect(categories.map(({ category }) => category)).toEqual([
    "Recreation/Birding",
    "Games/Chess",
    "Games/Go",
    "News",
  ]);
});

test.each(["0\t0", "95\t10", "10\t200"])("%j are no coordinates", async (place) => {
  const { categories } = await read({ s: `1\tRegional/Atlantis\t1\t\t${place}\n` });
  expect(categories).toEqual([{ category: "Regional/Atlantis", description: "" }]);
});

test.each([
  ["Games/Chess", "A board game. Please send shops to Shopping.", "A board game."],
  ["Games/Chess", "<p>Submit only clubs</p><p>A board game</p>", "A board game"],
  [
    "Games/Chess",
    "A board game.<br>Shops should be listed in <a href='/Shopping'>Shopping</a>.",
    "A board game.",
  ],
  ["World/Deutsch/Spiele", "Ein Brettspiel. Shops bitte dort anmelden!", "Ein Brettspiel."],
  ["World/Japanese/ゲーム", "将棋の話題。お店は登録できません。", "将棋の話題。"],
  [
    "Computers/Site_Submission",
    "Submission to search engines. Please no spam.",
    "Submission to search engines.",
  ],
])("notes to submitters are left out: %s, %s", (path, html, text) => {
  expect(plain(textOfDescription(html, path))).toBe(text);
});
